import { sql } from "kysely";
import { endingOf, judge } from "#maths/sports/settle";
import { openBooks } from "#modules/base/ledger";
import { closeRounds, type Ending, reverseRounds } from "#modules/betting/wagers";
import { column, inTransaction, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { addExposure } from "./liability.ts";
import { type BetRow, betsIn, findLegs, type Leg } from "./read-bets.ts";
import {
  type Exposure,
  findSelections,
  isAmong,
  lockFixture,
  type StoredFixture,
} from "./store.ts";

/** Their wallets are locked together, so other bets never wait for more than this many. */
const BETS_PER_STEP = 250;

type Judged = BetRow & { legs: Leg[]; ending: ReturnType<typeof endingOf> };

/** Any process may run this. Progress commits with the payments, so it resumes after a crash. */
export async function settleFixtures(platform: Platform): Promise<void> {
  const { db, background } = platform;
  const due = db.selectFrom("sportsFixtures").select("id").where("state", "=", "settling");
  for (const { id } of await due.orderBy("id").execute()) {
    let isDone = false;
    while (!isDone && !background.stopping.aborted) {
      isDone = await inTransaction(db, (tx) => takeStep(platform, tx, id));
    }
  }
}

async function takeStep(platform: Platform, tx: Tx, id: bigint): Promise<boolean> {
  const fixture = await lockFixture(tx, id);
  if (fixture?.state !== "settling") return true;
  const next = await tx
    .selectFrom("sportsLegs")
    .innerJoin("sportsBets", "sportsBets.id", "betId")
    .select(["betId", "memberId"])
    .where("fixtureId", "=", id)
    .where("betId", ">", fixture.doneThrough)
    .orderBy("betId")
    .limit(BETS_PER_STEP)
    .execute();
  if (next.length > 0) {
    // Before any leg is read: two matches of one accumulator may be settling at once.
    await openBooks(tx, column(next, "memberId"), platform.clock);
    await judgeLegs(tx, fixture, column(next, "betId"));
    await settle(platform, tx, fixture, await findDueBets(tx, column(next, "betId")));
  }
  const isDone = next.length < BETS_PER_STEP;
  await tx
    .updateTable("sportsFixtures")
    .set({ doneThrough: next.at(-1)?.betId, state: isDone ? "settled" : "settling" })
    .where("id", "=", id)
    .execute();
  return isDone;
}

async function judgeLegs(tx: Tx, fixture: StoredFixture, betIds: bigint[]): Promise<void> {
  const { id, sport, result } = fixture;
  if (!result) throw new Error(`The fixture ${id} has no result to settle on`);
  const selections = await findSelections(tx, "fixtureId", [id]);
  await sql`
    update sports_legs set verdict = given.verdict
    from unnest(
      ${column(selections, "id")}::bigint[],
      ${selections.map((selection) => judge(sport, selection, result))}::text[]
    ) as given (id, verdict)
    where fixture_id = ${id} and bet_id = any(${betIds}::bigint[]) and selection_id = given.id
  `.execute(tx);
}

/** The bets whose round no longer agrees with their legs. */
async function findDueBets(tx: Tx, betIds: bigint[]): Promise<Judged[]> {
  const bets = await betsIn(tx).where(isAmong("bets.id", betIds)).execute();
  const allLegs = await findLegs(tx, betIds);
  return bets.flatMap((bet) => {
    const legs = allLegs.filter((leg) => leg.betId === bet.id);
    const ending = endingOf(bet.stake, legs);
    const present = bet.status === "settled" ? bet.payout : bet.status;
    return present === ending || present === "refunded" ? [] : [{ ...bet, legs, ending }];
  });
}

async function settle(
  platform: Platform,
  tx: Tx,
  fixture: StoredFixture,
  due: Judged[],
): Promise<void> {
  const newRoundIds = await reopenWronglySettled(platform, tx, fixture, due);
  const endings = new Map<bigint, Ending>();
  for (const { roundId, legs, ending } of due) {
    if (ending === "open") continue;
    const outcome = { verdicts: column(legs, "verdict") };
    const id = newRoundIds.get(roundId) ?? roundId;
    endings.set(id, ending === "refund" ? ending : { outcome, payout: ending });
  }
  if (endings.size > 0) await closeRounds(platform, tx, endings);
  await addExposure(tx, due.flatMap(liabilityChanges));
}

/** A bet that ends frees every leg's liability, and one that a correction reopens takes it again. */
function liabilityChanges({ book, status, ending, legs, largestPayout }: Judged): Exposure[] {
  if (book !== "real" || (status !== "open" && ending !== "open")) return [];
  const liability = ending === "open" ? largestPayout : -largestPayout;
  return legs.map(({ selectionId }) => ({ selectionId, bets: 0, stakes: 0n, liability }));
}

async function reopenWronglySettled(
  platform: Platform,
  tx: Tx,
  { id, correction }: StoredFixture,
  due: Judged[],
): Promise<Map<bigint, bigint>> {
  const wrong = due.filter((bet) => bet.status === "settled");
  if (wrong.length === 0) return new Map();
  if (!correction) throw new Error(`The fixture ${id} changes settled bets without a correction`);
  const newRoundIds = await reverseRounds(platform, tx, column(wrong, "roundId"), correction);
  await sql`
    update sports_bets set round_id = given.round_id
    from unnest(
      ${column(wrong, "id")}::bigint[],
      ${wrong.map((bet) => newRoundIds.get(bet.roundId))}::bigint[]
    ) as given (id, round_id)
    where sports_bets.id = given.id`.execute(tx);
  return newRoundIds;
}
