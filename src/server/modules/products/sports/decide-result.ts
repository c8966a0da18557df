import type { Sport } from "#maths/sports/markets";
import type { MatchResult } from "#maths/sports/settle";
import { confirm, discard, groundsOf, propose } from "#modules/base/approvals";
import type { Author } from "#modules/base/audit";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { changeFixture, type Target } from "./change-fixture.ts";
import { refuse } from "./refusals.ts";
import { enteringScore } from "./second-person.ts";
import { settleFixtures } from "./settle-bets.ts";
import type { StoredFixture } from "./store.ts";

export function proposeResult(
  platform: Platform,
  author: Author,
  entry: Target & { result: MatchResult; reason: string },
): Promise<Refusal | null> {
  return changeFixture(platform, author, "sports.enter-result", entry, async (fixture, tx) => {
    // A refund cannot be taken back.
    if (fixture.result === "void") return refuse("match_is_void");
    const result = readResult(fixture.sport, entry.result);
    if (isRefusal(result)) return result;
    const isEarly = platform.clock.now() < fixture.startsAt;
    if (isEarly && result !== "void") return refuse("match_not_started");
    if (JSON.stringify(result) === JSON.stringify(fixture.result)) return refuse("score_unchanged");
    const act = { subjectId: fixture.id, reason: entry.reason, details: { result } };
    await propose(platform, tx, author, enteringScore, act);
    return { before: { result: fixture.result }, after: { result } };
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
    async (fixture, tx) => {
      const proposal = await confirm(tx, author, enteringScore, { subjectId: fixture.id });
      if (isRefusal(proposal)) return proposal;
      const { result } = proposal.details;
      const correction = fixture.result && JSON.stringify(groundsOf(proposal));
      return {
        columns: { ...settlingOn(result), correction, matchKey: keyAfter(fixture, result) },
        before: { result: fixture.result },
        after: { result, enteredBy: proposal.proposedBy },
      };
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
  return changeFixture(
    platform,
    author,
    "sports.discard-result",
    seen,
    async ({ id, proposal }, tx) => {
      const discarded = await discard(tx, author, enteringScore, { ...seen, subjectId: id });
      return isRefusal(discarded) ? discarded : { before: proposal };
    },
  );
}

/** A void match gives up its key, to be listed again. A feed's keeps it, or the feed would relist it. */
function keyAfter({ id, matchKey, feed }: StoredFixture, result: MatchResult): string {
  return result === "void" && feed === null ? `${matchKey} void ${id}` : matchKey;
}

export function settlingOn(result: MatchResult) {
  return {
    state: "settling",
    result: JSON.stringify(result),
    doneThrough: 0n,
    question: null,
  } as const;
}

export function readResult(sport: Sport, result: MatchResult): MatchResult | Refusal {
  if (result === "void") return result;
  const { home, away, rounds } = result;
  if (sport !== "boxing") return { home, away };
  const isBout = home + away <= 1 && rounds !== undefined;
  return isBout ? { home, away, rounds } : refuse("bout_score_wrong");
}
