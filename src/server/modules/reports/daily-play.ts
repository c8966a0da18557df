import { sql } from "kysely";
import type { Money } from "#maths/money";
import type { Book } from "#modules/ledger";
import type { Tx } from "#platform/database/sql";

declare module "#platform/database/sql" {
  interface Tables {
    dailyPlay: {
      memberId: bigint;
      day: string;
      gameId: string;
      book: Book;
      rounds: bigint;
      stakes: Money;
      bonusStakes: Money;
      payouts: Money;
      bonusPayouts: Money;
    };
  }
}

/** Adds settled rounds to each member's totals for the day on which they settled. */
export async function rollUpDailyPlay(tx: Tx, roundIds: string[], timeZone: string): Promise<void> {
  await sql`
    insert into daily_play as totals
      (member_id, day, game_id, book, rounds, stakes, bonus_stakes, payouts, bonus_payouts)
    select member_id, (settled_at at time zone ${timeZone})::date, game_id, book,
      count(*), sum(stake), sum(bonus_stake), sum(payout), sum(bonus_payout)
    from rounds
    where id = any(${roundIds}::bigint[])
    group by 1, 2, 3, 4
    on conflict (member_id, day, game_id) do update set
      rounds = totals.rounds + excluded.rounds,
      stakes = totals.stakes + excluded.stakes,
      bonus_stakes = totals.bonus_stakes + excluded.bonus_stakes,
      payouts = totals.payouts + excluded.payouts,
      bonus_payouts = totals.bonus_payouts + excluded.bonus_payouts`.execute(tx);
}
