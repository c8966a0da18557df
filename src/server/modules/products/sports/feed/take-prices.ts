import type { FeedChoices } from "#contract/admin/odds-feed";
import { DAY, MINUTE, shifted } from "#platform/clock";
import { column, inTransaction, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal } from "#platform/refusal";
import { readListing } from "../read-listing.ts";
import { findTwins, hasSameSides, isSameMatch } from "../same-match.ts";
import { insertListing, updateListing } from "../save-listing.ts";
import { fixturesIn, isAmong, type Listing, lockFixture, type StoredFixture } from "../store.ts";
import { followStart } from "./ask-staff.ts";
import { blendQuotes, newestOf } from "./blend-quotes.ts";
import { matchKeyIn, type OddsFeed, type QuotedMatch } from "./odds-feed.ts";
import type { League } from "./store.ts";

const MOST_MATCHES = 500;
const LONGEST_POSTPONEMENT = 30 * DAY;

interface Reading {
  platform: Platform;
  feed: OddsFeed;
  choices: FeedChoices;
  league: League;
}

/** Lists and prices one league's matches, and takes off sale those that the reply no longer prices. */
export async function takePrices(
  reading: Reading,
  reply: QuotedMatch[],
): Promise<Pick<League, "listed" | "leftOut">> {
  const { db, clock } = reading.platform;
  const matches = newestOfEach(reply);
  const missing = await findMissing(reading, matches);
  const pricedIds: bigint[] = [];
  for (const match of matches) {
    const id = await inTransaction(db, (tx) => takeMatch(reading, tx, match, missing));
    if (id) pricedIds.push(id);
  }
  const unpriced = await fixturesIn(db)
    .where((where) => where.and({ feedLeague: reading.league.key, isDropped: false }))
    .where("startsAt", ">", clock.now())
    .where((where) => where.not(isAmong("id", pricedIds)))
    .execute();
  // One at a time, since a bet locks its fixtures in an order of its own.
  for (const { id } of unpriced) {
    await db.updateTable("sportsFixtures").set({ isDropped: true }).where("id", "=", id).execute();
  }
  const coming = matches.filter(({ startsAt }) => startsAt > clock.now());
  return { listed: pricedIds.length, leftOut: Math.max(0, coming.length - pricedIds.length) };
}

function newestOfEach(reply: QuotedMatch[]): QuotedMatch[] {
  const inOrder = reply.toSorted(
    (first, second) => newestOf(first.quotes) - newestOf(second.quotes),
  );
  return [...new Map(inOrder.map((match) => [match.reference, match])).values()]
    .sort((first, second) => first.startsAt.getTime() - second.startsAt.getTime())
    .slice(0, MOST_MATCHES);
}

function findMissing(
  { platform, league }: Reading,
  matches: QuotedMatch[],
): Promise<StoredFixture[]> {
  return fixturesIn(platform.db)
    .where((where) => where.and({ feedLeague: league.key, state: "open" }))
    .where("feedScore", "is", null)
    .where("startsAt", ">", shifted(platform.clock.now(), -LONGEST_POSTPONEMENT))
    .where((where) => where.not(isAmong("feedReference", column(matches, "reference"))))
    .orderBy("startsAt", "desc")
    .limit(MOST_MATCHES)
    .execute();
}

/** A match that moves far gets a new reference. One that left at its start was played, though. */
function takeForerunner(
  missing: StoredFixture[],
  match: QuotedMatch,
  now: Date,
): StoredFixture | undefined {
  const index = missing.findIndex(
    (fixture) =>
      hasSameSides(fixture, match) &&
      (fixture.isDropped || fixture.startsAt > now || isSameMatch(fixture, match)),
  );
  return index < 0 ? undefined : missing.splice(index, 1)[0];
}

/** Gives the fixture's id if the feed still prices it. */
async function takeMatch(
  reading: Reading,
  tx: Tx,
  match: QuotedMatch,
  missing: StoredFixture[],
): Promise<bigint | undefined> {
  const { platform, feed } = reading;
  const matchKey = matchKeyIn(feed.name, match.reference);
  const known =
    (await fixturesIn(tx).where("matchKey", "=", matchKey).executeTakeFirst()) ??
    takeForerunner(missing, match, platform.clock.now());
  if (!known) return addMatch(reading, tx, match);

  const fixture = await lockFixture(tx, known.id);
  if (fixture?.state !== "open" || !hasSameSides(fixture, match)) return undefined;
  const isOlder = match.quotes.length > 0 && newestOf(match.quotes) < Number(fixture.pricedAt);
  if (isOlder) return fixture.id;
  if (!(await followStart(tx, fixture, match))) return undefined;
  const listing = listingOf(reading, match);
  if (!listing) return undefined;
  if (fixture.isPricedByFeed)
    await updateListing(tx, fixture.id, listing, freshness(reading, match));
  return fixture.id;
}

/** A match that staff have typed in stays theirs. */
async function addMatch(reading: Reading, tx: Tx, match: QuotedMatch): Promise<bigint | undefined> {
  const listing = listingOf(reading, match);
  if (!listing || (await findTwins(tx, listing)).length > 0) return undefined;
  return insertListing(tx, listing, {
    matchKey: matchKeyIn(reading.feed.name, match.reference),
    feed: reading.feed.name,
    feedReference: match.reference,
    feedLeague: reading.league.key,
    feedStartsAt: match.startsAt,
    isPricedByFeed: true,
    ...freshness(reading, match),
  });
}

function listingOf(
  { platform, choices, league }: Reading,
  match: QuotedMatch,
): Listing | undefined {
  const markets = blendQuotes(match.sport, match.quotes, choices.marginPercent);
  const draft = { ...match, league: match.league ?? league.title, markets };
  const listing = readListing(draft, platform.clock.now(), platform.config.timeZone);
  return isRefusal(listing) ? undefined : listing;
}

/** Prices age from when the feed last saw them, so a feed that repeats itself keeps none on sale. */
function freshness({ platform, choices }: Reading, { quotes }: QuotedMatch) {
  const pricedAt = new Date(Math.min(newestOf(quotes), platform.clock.now().getTime()));
  const pricesExpireAt = shifted(pricedAt, choices.staleMinutes * MINUTE);
  return { pricedAt, pricesExpireAt, isDropped: false };
}
