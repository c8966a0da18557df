import { sql } from "kysely";
import type { Slip } from "#contract/tables";
import { pesos } from "#maths/money";
import { hashBetIds, sharedRoundFloats } from "#maths/shared-round";
import { payoutOf } from "#maths/tables/table-maths";
import { mathsOf } from "#maths/tables/versions";
import { closeRounds, type Result } from "#modules/betting/wagers";
import { inTransaction, type Tx } from "#platform/database/sql";
import { type Platform, perProcess } from "#platform/platform";
import { allBetIds, isUnpaid, type StoredRound } from "./store.ts";

/** Their wallets are locked together, so other bets never wait for more than this many. */
const BETS_PAID_A_STEP = 250;
const MOST_ROUNDS_A_TURN = 100;

/** A whole table asks at the same instant, and must not take a connection each to wait in line. */
const runsOf = perProcess(() => new Map<bigint, Promise<void>>());

export function isDue({ state, closesAt, paysAt }: StoredRound, now: Date): boolean {
  return state !== "paid" && now >= (state === "open" ? closesAt : paysAt);
}

/** Finishes the rounds that nobody is watching any more. With none, it is one read of a tiny index. */
export async function runDueRounds(platform: Platform): Promise<void> {
  const now = platform.clock.now();
  const closed = await platform.db
    .selectFrom("tableRounds")
    .selectAll()
    .where(isUnpaid)
    .where("closesAt", "<=", now)
    .orderBy("closesAt")
    .limit(MOST_ROUNDS_A_TURN)
    .execute();
  for (const { id } of closed.filter((round) => isDue(round, now))) {
    await runRound(platform, id).catch((error: unknown) =>
      platform.log.error({ err: error, tableRoundId: String(id) }, "A table's round failed"),
    );
  }
}

/**
 * Draws and pays a round as far as the clock allows. Any process may: each step takes the round's
 * lock, reads its state anew and commits whole, so none is taken twice or left half done.
 */
export function runRound(platform: Platform, id: bigint): Promise<void> {
  const runs = runsOf(platform);
  const run = runs.get(id) ?? takeDueSteps(platform, id).finally(() => runs.delete(id));
  runs.set(id, run);
  return run;
}

async function takeDueSteps(platform: Platform, id: bigint): Promise<void> {
  let hasMore = true;
  while (hasMore) hasMore = await inTransaction(platform.db, (tx) => takeStep(platform, tx, id));
}

/** Says whether another step is due. */
async function takeStep(platform: Platform, tx: Tx, id: bigint): Promise<boolean> {
  const round = await tx
    .selectFrom("tableRounds")
    .selectAll()
    .where("id", "=", id)
    .forUpdate()
    .executeTakeFirst();
  if (!round || !isDue(round, platform.clock.now())) return false;
  if (round.state === "drawn") return paySome(platform, tx, round);
  await draw(platform, tx, round);
  return platform.clock.now() >= round.paysAt;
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

async function paySome(platform: Platform, tx: Tx, round: StoredRound): Promise<boolean> {
  const { rows: bets } = await sql<{ id: bigint; bet: Slip }>`
    select id, bet
    from (
      select id from table_bets where table_round_id = ${round.id} and id > ${round.paidThrough}
      order by id limit ${BETS_PAID_A_STEP}
    ) as next
    join rounds using (id)
    order by id`.execute(tx);
  const endings = new Map(bets.map(({ id, bet }) => [id, resultOf(round, bet)]));
  if (endings.size > 0) await closeRounds(platform, tx, endings);

  const hasMore = bets.length === BETS_PAID_A_STEP;
  await tx
    .updateTable("tableRounds")
    .set({ state: hasMore ? "drawn" : "paid", paidThrough: bets.at(-1)?.id ?? round.paidThrough })
    .where("id", "=", round.id)
    .execute();
  return hasMore;
}

function resultOf({ gameId, mathsVersion, outcome }: StoredRound, slip: Slip): Result {
  const chips = slip.chips.map((chip) => ({ ...chip, stake: pesos(chip.stake) }));
  return { outcome, payout: payoutOf(mathsOf(gameId, mathsVersion), chips, outcome) };
}
