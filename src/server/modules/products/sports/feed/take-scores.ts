import type { Score } from "#maths/sports/settle";
import { column, inTransaction, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { settlingOn } from "../decide-result.ts";
import { hasSameSides } from "../same-match.ts";
import { fixturesIn, hasBets, isAmong, lockFixture, type StoredFixture } from "../store.ts";
import { ask, followStart } from "./ask-staff.ts";
import { matchKeyIn, type OddsFeed, type ScoredMatch } from "./odds-feed.ts";

const MOST_SCORES = 1_000;

type FinalMatch = ScoredMatch & { score: Score };

export async function takeScores(
  { db, clock }: Platform,
  feed: OddsFeed,
  reply: ScoredMatch[],
  mayIncludeExtraTime: boolean,
): Promise<void> {
  const finals = reply
    .filter((match): match is FinalMatch => !!match.score && match.startsAt <= clock.now())
    .sort((first, second) => Number(second.seenAt ?? 0) - Number(first.seenAt ?? 0))
    .slice(0, MOST_SCORES);
  const keys = column(finals, "reference").map((reference) => matchKeyIn(feed.name, reference));
  for (const known of await fixturesIn(db).where(isAmong("matchKey", keys)).execute()) {
    const match = finals.find(({ reference }) => reference === known.feedReference);
    if (!match || isSameScore(match.score, known.feedScore)) continue;
    await inTransaction(db, async (tx) => {
      const fixture = await lockFixture(tx, known.id);
      if (fixture && isNews(fixture, match))
        await takeScore(tx, fixture, match, mayIncludeExtraTime);
    });
  }
}

function isSameScore(score: Score, other: Score | "void" | null): boolean {
  return other instanceof Object && score.home === other.home && score.away === other.away;
}

/** A result that staff have entered comes first, and the feed's is looked at after it. */
function isNews(fixture: StoredFixture, match: FinalMatch): boolean {
  const { proposal, result, scoredAt } = fixture;
  const isOlder = !!scoredAt && !!match.seenAt && match.seenAt < scoredAt;
  return !proposal && result !== "void" && !isOlder && hasSameSides(fixture, match);
}

async function takeScore(
  tx: Tx,
  fixture: StoredFixture,
  match: FinalMatch,
  mayIncludeExtraTime: boolean,
): Promise<void> {
  const { id, state, result, feedScore, version } = fixture;
  const { score } = match;
  if (state === "open" && !(await followStart(tx, fixture, match))) return;
  const update = tx.updateTable("sportsFixtures").where("id", "=", id);
  await update.set({ feedScore: JSON.stringify(score), scoredAt: match.seenAt ?? null }).execute();

  if (state === "open" && !mayIncludeExtraTime) {
    await update.set({ ...settlingOn(score), version: version + 1 }).execute();
  } else if (!(await hasBets(tx, id)) || isSameScore(score, result)) {
    await ask(tx, fixture, null);
  } else if (state === "open") {
    await ask(tx, fixture, { kind: "extra_time", score });
  } else if (feedScore || !mayIncludeExtraTime) {
    await ask(tx, fixture, { kind: "corrected", score });
  }
}
