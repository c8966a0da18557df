import { sql } from "kysely";
import { type CrashBet, endFlight } from "#maths/games/crash/crash";
import type { Money } from "#maths/money";
import {
  type JudgedBet,
  type Result,
  type Settler,
  settleDue,
  type WaitingBet,
} from "#modules/betting/wagers";
import { SECOND, shifted } from "#platform/clock";
import type { Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { fromHundredths, isUnpaid, type StoredRound } from "./store.ts";

type Bet = WaitingBet & { stake: Money; bet: CrashBet; cashedOutAt: number | null };

/** For taps that arrived in time, and are still being written down. */
const GRACE = SECOND;

const crashRounds: Settler<StoredRound & { doneThrough: bigint }, Bet, JudgedBet> = {
  name: "crash round",
  async findDue({ db, clock }, limit) {
    const due = await db
      .selectFrom("crashRounds")
      .select("round")
      .where(isUnpaid)
      .where("state", "=", "crashed")
      .where("seenAt", "<=", shifted(clock.now(), -GRACE))
      .orderBy("round")
      .limit(limit)
      .execute();
    return due.map(({ round }) => BigInt(round));
  },
  async lock(_, tx, id) {
    const rounds = tx.selectFrom("crashRounds").selectAll();
    const round = await rounds.where("round", "=", Number(id)).forUpdate().executeTakeFirst();
    return round?.state === "crashed" ? { ...round, doneThrough: round.paidThrough } : undefined;
  },
  nextBets,
  judge: (_, round, bets) => bets.map((bet) => ({ roundId: bet.id, ending: resultOf(round, bet) })),
  async save(tx, { round }, { doneThrough, isFinished }) {
    await tx
      .updateTable("crashRounds")
      .set({ state: isFinished ? "paid" : "crashed", paidThrough: doneThrough })
      .where("round", "=", round)
      .execute();
  },
};

export function payCrashedRounds(platform: Platform): Promise<void> {
  return settleDue(platform, crashRounds);
}

async function nextBets(
  tx: Tx,
  { round, doneThrough }: { round: number; doneThrough: bigint },
  limit: number,
): Promise<Bet[]> {
  const { rows } = await sql<Bet>`
    select id, member_id, stake, bet, cashed_out_at
    from (
      select id, cashed_out_at from crash_bets where round = ${round} and id > ${doneThrough}
      order by id limit ${limit}
    ) as next
    join rounds using (id)
    order by id`.execute(tx);
  return rows;
}

/** A bet that an outage kept from cashing out gets its target if that was reached, and never nothing. */
function resultOf(round: StoredRound, { stake, bet, cashedOutAt }: Bet): Result {
  const crashPoint = fromHundredths(round.crashPoint) ?? 0;
  const rescuedAt = bet.target > crashPoint ? round.interruptedAt : null;
  return endFlight(stake, bet, crashPoint, fromHundredths(cashedOutAt ?? rescuedAt));
}
