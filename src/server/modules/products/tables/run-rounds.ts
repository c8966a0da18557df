import { sql } from "kysely";
import type { Slip } from "#contract/tables";
import { beaconDueAt, randomnessOf } from "#maths/beacon";
import { mathsOf } from "#maths/games/table-games";
import { hashBetIds, sharedRoundFloats } from "#maths/shared-round";
import { chipsPayout } from "#maths/tables/table-game";
import { collectSignatures, type NamedBeacon } from "#modules/base/fairness";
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

const MOST_ROUNDS_A_SWEEP = 200;

type Bet = WaitingBet & { bet: Slip };

const tableRounds: Settler<StoredRound & { doneThrough: bigint }, Bet, JudgedBet> = {
  name: "table round",
  tellsLosers: true,
  findDue: findDueRounds,
  async draw(platform, tx, id) {
    const round = await lockIfDue(platform, tx, id);
    if (round?.state === "open" && !awaitsBeacon(round)) await draw(platform, tx, round);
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

export function isDue(round: StoredRound, now: Date): boolean {
  if (round.state === "paid") return false;
  if (round.state === "drawn") return now >= round.paysAt;
  return now.getTime() >= (round.beaconRound ? beaconDueAt(round.beaconRound) : +round.closesAt);
}

function awaitsBeacon(round: StoredRound): round is StoredRound & NamedBeacon {
  return round.beaconRound !== null && round.beaconSignature === null;
}

/** Finishes the rounds that nobody is watching any more. With none, it reads only a tiny index. */
export async function runDueRounds(platform: Platform): Promise<void> {
  const due = await readDueRounds(platform, MOST_ROUNDS_A_SWEEP);
  if (due.length === 0) return;
  await fetchBeacons(platform, due);
  await settleDue(platform, tableRounds);
}

/** Draws and pays a round as far as the clock and the beacon allow. */
export function runRound(platform: Platform, round: StoredRound): Promise<void> {
  const runs = runsOf(platform);
  const run =
    runs.get(round.id) ??
    fetchBeacons(platform, [round])
      .then(() => settleOne(platform, tableRounds, round.id))
      .finally(() => runs.delete(round.id));
  runs.set(round.id, run);
  return run;
}

function fetchBeacons(platform: Platform, rounds: StoredRound[]): Promise<void> {
  return collectSignatures(platform, rounds.filter(awaitsBeacon), ({ id }, beaconSignature) =>
    platform.db.updateTable("tableRounds").set({ beaconSignature }).where("id", "=", id).execute(),
  );
}

async function findDueRounds(platform: Platform, limit: number): Promise<bigint[]> {
  const due = await readDueRounds(platform, limit);
  return column(
    due.filter((round) => !awaitsBeacon(round)),
    "id",
  );
}

async function readDueRounds({ db, clock }: Platform, limit: number): Promise<StoredRound[]> {
  const now = clock.now();
  const closed = await db
    .selectFrom("tableRounds")
    .selectAll()
    .where(isUnpaid)
    .where("closesAt", "<=", now)
    .orderBy("closesAt")
    .limit(limit)
    .execute();
  return closed.filter((round) => isDue(round, now));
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
  const clientSeed = round.beaconSignature
    ? randomnessOf(round.beaconSignature)
    : await hashBetIds(allBetIds(tx, round.id));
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
