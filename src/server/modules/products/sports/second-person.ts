import type { MatchResult } from "#maths/sports/settle";
import { type Approval, isWaiting } from "#modules/base/approvals";
import { refuse } from "./refusals.ts";

/** A score, its correction, or a void. */
export const enteringScore: Approval<{ result: MatchResult }> = {
  kind: "fixture_result",
  ownRefusal: refuse("score_needs_second_person"),
  absentRefusal: refuse("score_not_entered"),
};

/** A condition on `sportsFixtures`. */
export const hasScoreToConfirm = isWaiting(enteringScore, "sportsFixtures.id");
