import { HOUR, shifted } from "#platform/clock";
import { type Sql, type Tx, takeTurns } from "#platform/database/sql";
import { foldName } from "./rules.ts";
import { type FixtureQuery, fixturesIn, type Listing, type StoredFixture } from "./store.ts";

type Meeting = Pick<Listing, "sport" | "home" | "away" | "startsAt">;

const SAME_MATCH_WITHIN = 12 * HOUR;
/** No side plays twice in this time, however its opponent is spelled. */
const SAME_SIDE_WITHIN = 2 * HOUR;
const MOST_COMPARED = 5_000;
const COMMON_WORDS = ["united", "city", "town", "fc", "cf", "sc", "jr", "state", "rovers"];

function wordsOf(name: string): string[] {
  return name.split(/\s+/).map(foldName).filter(Boolean);
}

/** "Lakers" and "LA Lakers" are both like "Los Angeles Lakers". */
function areAlike(first: string, second: string): boolean {
  const [shorter = [], longer = []] = [wordsOf(first), wordsOf(second)].sort(
    (one, other) => one.length - other.length,
  );
  const last = shorter.at(-1) ?? "";
  if (last === longer.at(-1) && !COMMON_WORDS.includes(last)) return true;
  return shorter.every((word) => longer.includes(word));
}

export function hasSameSides(first: Meeting, second: Meeting): boolean {
  return (
    foldName(first.home) === foldName(second.home) && foldName(first.away) === foldName(second.away)
  );
}

/** Staff and a feed spell names differently, and may disagree on who is at home. */
export function isSameMatch(first: Meeting, second: Meeting): boolean {
  const apart = Math.abs(first.startsAt.getTime() - second.startsAt.getTime());
  if (first.sport !== second.sport || apart > SAME_MATCH_WITHIN) return false;
  const names = [first.home, first.away].map(foldName);
  const sharesSide = [second.home, second.away].some((name) => names.includes(foldName(name)));
  return (
    (sharesSide && apart <= SAME_SIDE_WITHIN) ||
    (areAlike(first.home, second.home) && areAlike(first.away, second.away)) ||
    (areAlike(first.home, second.away) && areAlike(first.away, second.home))
  );
}

/** A void match may be listed again. */
function standingIn(db: Sql): FixtureQuery {
  return fixturesIn(db).where("state", "=", "open").orderBy("startsAt").limit(MOST_COMPARED);
}

export function listRealFeedFixtures(db: Sql, now: Date): Promise<StoredFixture[]> {
  return standingIn(db)
    .where("feedLeague", "is not", null)
    .where("startsAt", ">", shifted(now, -SAME_MATCH_WITHIN))
    .execute();
}

/** Until the transaction ends, nobody else who looks for twins lists a match. */
export async function findTwins(tx: Tx, match: Meeting): Promise<StoredFixture[]> {
  await takeTurns(tx, "list a fixture");
  const near = await standingIn(tx)
    .where("sport", "=", match.sport)
    .where("startsAt", ">=", shifted(match.startsAt, -SAME_MATCH_WITHIN))
    .where("startsAt", "<=", shifted(match.startsAt, SAME_MATCH_WITHIN))
    .execute();
  return near.filter((fixture) => isSameMatch(fixture, match));
}

export async function findFeedTwin(tx: Tx, match: Meeting): Promise<StoredFixture | undefined> {
  return (await findTwins(tx, match)).find(({ feedLeague }) => feedLeague !== null);
}
