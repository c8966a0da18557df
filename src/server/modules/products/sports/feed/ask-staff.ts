import { sql } from "kysely";
import type { Question } from "#contract/admin/sports";
import type { Author } from "#modules/base/audit";
import { HOUR, shifted } from "#platform/clock";
import type { Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { changeFixture, type Target } from "../change-fixture.ts";
import { refuse } from "../refusals.ts";
import { hasScoreToConfirm } from "../second-person.ts";
import { hasBets, type StoredFixture } from "../store.ts";
import { type FeedMatch, matchKeyIn } from "./odds-feed.ts";

/** Listed starts drift by minutes all the time. */
const LONGEST_DRIFT = HOUR;
const LONGEST_WAIT_FOR_A_RESULT = 6 * HOUR;

/** The fixture must be locked. Null takes the question back. */
export async function ask(
  tx: Tx,
  { id, version, question: asked }: StoredFixture,
  question: Question | null,
): Promise<void> {
  if (JSON.stringify(question) === JSON.stringify(asked)) return;
  await tx
    .updateTable("sportsFixtures")
    .set({ question: question && JSON.stringify(question), version: version + 1 })
    .where("id", "=", id)
    .execute();
}

function movedTo({ feed }: StoredFixture, reference: string, startsAt: Date) {
  const matchKey = matchKeyIn(feed ?? "", reference);
  return { startsAt, feedStartsAt: startsAt, feedReference: reference, matchKey };
}

/** Follows a start that no bet depends on. Gives false if it has asked staff instead. */
export async function followStart(
  tx: Tx,
  fixture: StoredFixture,
  { reference, startsAt }: FeedMatch,
): Promise<boolean> {
  const shift = Math.abs(startsAt.getTime() - (fixture.feedStartsAt ?? fixture.startsAt).getTime());
  const isUnmoved = shift === 0 && reference === fixture.feedReference;
  const isDisputable =
    !isUnmoved &&
    (shift > LONGEST_DRIFT
      ? await hasBets(tx, fixture.id)
      : await hasBetSince(tx, fixture.id, startsAt));
  if (isDisputable) {
    await ask(tx, fixture, { kind: "moved", startsAt: startsAt.toISOString(), reference });
    return false;
  }
  if (fixture.question?.kind === "moved") await ask(tx, fixture, null);
  if (isUnmoved) return true;
  const moved = movedTo(fixture, reference, startsAt);
  await tx.updateTable("sportsFixtures").set(moved).where("id", "=", fixture.id).execute();
  return true;
}

async function hasBetSince(tx: Tx, fixtureId: bigint, moment: Date): Promise<boolean> {
  const late = tx
    .selectFrom("sportsLegs")
    .innerJoin("rounds", "rounds.id", "betId")
    .select("betId")
    .where("fixtureId", "=", fixtureId)
    .where("placedAt", ">=", moment);
  return (await late.limit(1).executeTakeFirst()) !== undefined;
}

/** The feed never says that a match was called off, and has no scores for some leagues. */
export async function askForMissingResults({ db, clock }: Platform): Promise<void> {
  await sql`
    update sports_fixtures set question = '{"kind":"no_result"}', version = version + 1
    where feed_league is not null and state = 'open' and question is null and not ${hasScoreToConfirm}
      and starts_at < ${shifted(clock.now(), -LONGEST_WAIT_FOR_A_RESULT)}
      and exists (select from sports_legs where fixture_id = sports_fixtures.id)`.execute(db);
}

/** Lets the bets stand. Anything that would pay or refund them is a result, and needs two people. */
export function answerQuestion(
  platform: Platform,
  author: Author,
  seen: Target,
): Promise<Refusal | null> {
  return changeFixture(platform, author, "sports.answer-feed", seen, (fixture) => {
    const { question } = fixture;
    if (!question) return refuse("question_not_open");
    if (question.kind === "corrected") return { columns: { question: null }, before: question };
    if (question.kind !== "moved") return refuse("question_needs_result");
    const moved = movedTo(fixture, question.reference, new Date(question.startsAt));
    const before = { startsAt: fixture.startsAt };
    return { columns: { ...moved, question: null }, before, after: { startsAt: moved.startsAt } };
  });
}
