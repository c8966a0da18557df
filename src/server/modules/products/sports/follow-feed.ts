import type { MatchResult } from "#maths/sports/settle";
import { column, inTransaction } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { readResult, settlingOn } from "./decide-result.ts";
import { isOtherMatch } from "./edit-fixture.ts";
import { matchKeyIn } from "./feed/odds-feed.ts";
import { type Draft, readListing } from "./read-listing.ts";
import { isBeforeStart } from "./rules.ts";
import { differences, insertListing, updateListing, withPrices } from "./save-listing.ts";
import { hasScoreToConfirm } from "./second-person.ts";
import { settleFixtures } from "./settle-bets.ts";
import { fixturesIn, isAmong, type Listing, lockFixture, type StoredFixture } from "./store.ts";

const MOST_FIXTURES = 2_000;

export type FeedFixture = Draft & { reference: string };

/** A source whose prices and results are taken as they are, once a minute. See also `OddsFeed`. */
export interface SportsFeed {
  name: string;
  /** The matches that have not started, with all their present prices. */
  listFixtures(now: Date): Promise<FeedFixture[]>;
  /** Nothing until the result is final. */
  readResult(reference: string, now: Date): Promise<MatchResult | undefined>;
}

export async function followFeed(platform: Platform, feed: SportsFeed): Promise<void> {
  await takePrices(platform, feed);
  await takeResults(platform, feed);
  await settleFixtures(platform);
}

function warn({ log }: Platform, feed: SportsFeed, reference: string, { code }: Refusal): void {
  log.warn({ feed: feed.name, reference, code }, "A feed's fixture was left out");
}

async function takePrices(platform: Platform, feed: SportsFeed): Promise<void> {
  const { db, config } = platform;
  const now = platform.clock.now();
  const offered = (await feed.listFixtures(now)).slice(0, MOST_FIXTURES);
  const keyOf = (reference: string): string => matchKeyIn(feed.name, reference);
  const listed = fixturesIn(db).where(isAmong("matchKey", column(offered, "reference").map(keyOf)));
  const stored = await withPrices(db, await listed.execute());

  for (const { reference, ...draft } of offered) {
    const listing = readListing(draft, now, config.timeZone);
    const before = stored.find(({ feedReference }) => feedReference === reference);
    if (isRefusal(listing)) {
      warn(platform, feed, reference, listing);
    } else if (!before) {
      const origin = { matchKey: keyOf(reference), feed: feed.name, feedReference: reference };
      await inTransaction(db, (tx) =>
        insertListing(tx, listing, { ...origin, isPricedByFeed: true }),
      );
    } else if (differences(before, listing, config.timeZone).length > 0) {
      await reprice(platform, before.id, listing);
    }
  }
}

/** The version stays, so that moving odds never turn away what staff are deciding. */
function reprice({ db, clock }: Platform, id: bigint, listing: Listing): Promise<void> {
  return inTransaction(db, async (tx) => {
    const fixture = await lockFixture(tx, id);
    if (!fixture?.isPricedByFeed || !isBeforeStart(fixture, clock.now())) return;
    if (!isOtherMatch(fixture, listing)) await updateListing(tx, id, listing);
  });
}

async function takeResults(platform: Platform, feed: SportsFeed): Promise<void> {
  const now = platform.clock.now();
  const started = await fixturesIn(platform.db)
    .where((where) => where.and({ feed: feed.name, state: "open" }))
    .where("startsAt", "<=", now)
    .orderBy("startsAt")
    .limit(MOST_FIXTURES)
    .execute();
  for (const fixture of started) {
    const reference = fixture.feedReference ?? "";
    const given = await feed.readResult(reference, now);
    const result = given && readResult(fixture.sport, given);
    if (isRefusal(result)) warn(platform, feed, reference, result);
    else if (result) await saveResult(platform, fixture, result);
  }
}

/** A result that staff have entered comes first. */
async function saveResult(
  { db }: Platform,
  { id, version }: StoredFixture,
  result: MatchResult,
): Promise<void> {
  await db
    .updateTable("sportsFixtures")
    .set({ ...settlingOn(result), version: version + 1 })
    .where((where) => where.and({ id, version }))
    .where((where) => where.not(hasScoreToConfirm))
    .execute();
}
