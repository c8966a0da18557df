import type { Sport } from "#maths/sports/markets";
import type { MatchResult } from "#maths/sports/settle";
import type { Author } from "#modules/base/audit";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { changeFixture, type Target } from "./change-fixture.ts";
import { refuse } from "./refusals.ts";
import { settleFixtures } from "./settle-bets.ts";

export function proposeResult(
  platform: Platform,
  author: Author,
  entry: Target & { result: MatchResult; reason: string },
): Promise<Refusal | null> {
  return changeFixture(platform, author, "sports.enter-result", entry, (fixture) => {
    // A refund cannot be taken back.
    if (fixture.result === "void") return refuse("match_is_void");
    const result = readResult(fixture.sport, entry.result);
    if (isRefusal(result)) return result;
    const isEarly = platform.clock.now() < fixture.startsAt;
    if (isEarly && result !== "void") return refuse("match_not_started");
    if (JSON.stringify(result) === JSON.stringify(fixture.result)) return refuse("score_unchanged");
    const proposal = JSON.stringify({ result, by: author.username, why: entry.reason });
    return { columns: { proposal }, before: { result: fixture.result }, after: { result } };
  });
}

export async function confirmResult(
  platform: Platform,
  author: Author,
  seen: Target,
): Promise<Refusal | null> {
  const refusal = await changeFixture(
    platform,
    author,
    "sports.confirm-result",
    seen,
    (fixture) => {
      if (!fixture.proposal) return refuse("score_not_entered");
      const { result, by, why } = fixture.proposal;
      if (by === author.username) return refuse("score_needs_second_person");
      const grounds = { reason: why, author: `${by}, confirmed by ${author.username}` };
      const correction = fixture.result && JSON.stringify(grounds);
      const columns = { ...settlingOn(result), correction, proposal: null };
      return { columns, before: { result: fixture.result }, after: { result, enteredBy: by } };
    },
  );
  if (!refusal) platform.background.run("settle sports bets", () => settleFixtures(platform));
  return refusal;
}

export function discardResult(
  platform: Platform,
  author: Author,
  seen: Target,
): Promise<Refusal | null> {
  return changeFixture(platform, author, "sports.discard-result", seen, ({ proposal }) =>
    proposal ? { columns: { proposal: null }, before: proposal } : refuse("score_not_entered"),
  );
}

export function settlingOn(result: MatchResult) {
  return { state: "settling", result: JSON.stringify(result), doneThrough: 0n } as const;
}

export function readResult(sport: Sport, result: MatchResult): MatchResult | Refusal {
  if (result === "void") return result;
  const { home, away, rounds } = result;
  if (sport !== "boxing") return { home, away };
  const isBout = home + away <= 1 && rounds !== undefined;
  return isBout ? { home, away, rounds } : refuse("bout_score_wrong");
}
