import { sql } from "kysely";
import type { Slip } from "#contract/tables";
import { mathsOf } from "#maths/games/table-games";
import { hashBetIds, sharedRoundFloats } from "#maths/shared-round";
import { chipsPayout } from "#maths/tables/table-game";
import {
  type JudgedBet,
  type Result,
  type Settler,
  settleDue,
  settleOne,
  type WaitingBet,
} from "#modules/betting/wagers";
import { column, type Tx } from "#platform/database/sql";
import { type Platform, perProcess } from "#platform/platform";
import { allBetIds, isUnpaid, type StoredRound } from "./store.ts";

type Bet = WaitingBet & { bet: Slip };

const tableRounds: Settler<StoredRound & { doneThrough: bigint }, Bet, JudgedBet> = {
  name: "table round",
  findDue: findDueRounds,
  async draw(platform, tx, id) {
    const round = await lockIfDue(platform, tx, id);
    if (round?.state === "open") await draw(platform, tx, round);
  },
  async lock(platform, tx, id) {
    const round = await lockIfDue(platform, tx, id);
    return round?.state === "drawn" ? { ...round, doneThrough: round.paidThrough } : undefined;
  },
  nextBets,
  judge: (_, round, bets) =>
    bets.map(({ id, bet }) => ({ roundId: id, ending: resultOf(round, bet) })),
  async save(tx, { id }, { doneThrough, isFinished }) {
    await tx
      .updateTable("tableRounds")
      .set({ state: isFinished ? "paid" : "drawn", paidThrough: doneThrough })
      .where("id", "=", id)
      .execute();
  },
};

/** A whole table asks at the same instant, and must not take a connection each to wait in line. */
const runsOf = perProcess(() => new Map<bigint, Promise<void>>());

export function isDue({ state, closesAt, paysAt }: StoredRound, now: Date): boolean {
  return state !== "paid" && now >= (state === "open" ? closesAt : paysAt);
}

/** Finishes the rounds that nobody is watching any more. With none, it is one read of a tiny index. */
export function runDueRounds(platform: Platform): Promise<void> {
  return settleDue(platform, tableRounds);
}

/** Draws and pays a round as far as the clock allows. */
export function runRound(platform: Platform, id: bigint): Promise<void> {
  const runs = runsOf(platform);
  const run = runs.get(id) ?? settleOne(platform, tableRounds, id).finally(() => runs.delete(id));
  runs.set(id, run);
  return run;
}

async function findDueRounds({ db, clock }: Platform, limit: number): Promise<bigint[]> {
  const now = clock.now();
  const closed = await db
    .selectFrom("tableRounds")
    .selectAll()
    .where(isUnpaid)
    .where("closesAt", "<=", now)
    .orderBy("closesAt")
    .limit(limit)
    .execute();
  return column(
    closed.filter((round) => isDue(round, now)),
    "id",
  );
}

async function lockIfDue(
  { clock }: Platform,
  tx: Tx,
  id: bigint,
): Promise<StoredRound | undefined> {
  const round = await tx
    .selectFrom("tableRounds")
    .selectAll()
    .where("id", "=", id)
    .forUpdate()
    .executeTakeFirst();
  return round && isDue(round, clock.now()) ? round : undefined;
}

async function draw({ keyring }: Platform, tx: Tx, round: StoredRound): Promise<void> {
  const clientSeed = await hashBetIds(allBetIds(tx, round.id));
  const floats = sharedRoundFloats(keyring.open(round.sealedServerSeed).toString(), clientSeed);
  const outcome = mathsOf(round.gameId, round.mathsVersion).draw(floats);
  await tx
    .updateTable("tableRounds")
    .set({ state: "drawn", clientSeed, outcome: JSON.stringify(outcome) })
    .where("id", "=", round.id)
    .execute();
}

async function nextBets(
  tx: Tx,
  round: { id: bigint; doneThrough: bigint },
  limit: number,
): Promise<Bet[]> {
  const { rows } = await sql<Bet>`
    select id, member_id, bet
    from (
      select id from table_bets where table_round_id = ${round.id} and id > ${round.doneThrough}
      order by id limit ${limit}
    ) as next
    join rounds using (id)
    order by id`.execute(tx);
  return rows;
}

function resultOf({ gameId, mathsVersion, outcome }: StoredRound, slip: Slip): Result {
  return { outcome, payout: chipsPayout(mathsOf(gameId, mathsVersion), slip, outcome) };
}
