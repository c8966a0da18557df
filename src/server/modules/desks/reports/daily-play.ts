import type { Generated } from "kysely";
import { sql } from "kysely";
import type { Money } from "#maths/money";
import type { Book } from "#modules/base/ledger";
import type { Tx } from "#platform/database/sql";

declare module "#platform/database/sql" {
  interface Tables {
    dailyGames: {
      day: string;
      gameId: string;
      gameType: string;
      vendorCode: string;
      rounds: bigint;
      stakes: Money;
      bonusStakes: Money;
      payouts: Money;
      bonusPayouts: Money;
      stakeSquares: Generated<string>;
      stakePayoutProducts: Generated<string>;
      payoutSquares: Generated<string>;
    };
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

const addingToTotals = sql`
  rounds = totals.rounds + excluded.rounds,
  stakes = totals.stakes + excluded.stakes,
  bonus_stakes = totals.bonus_stakes + excluded.bonus_stakes,
  payouts = totals.payouts + excluded.payouts,
  bonus_payouts = totals.bonus_payouts + excluded.bonus_payouts`;

const moves = {
  settled: { moment: sql`settled_at`, sign: sql`1` },
  reversed: { moment: sql`reversed_at`, sign: sql`-1` },
};

/**
 * Adds rounds to each member's and each game's totals for the day on which they settled, or takes
 * them off the day on which they were reversed.
 */
export async function rollUpDailyPlay(
  tx: Tx,
  roundIds: string[],
  timeZone: string,
  move: keyof typeof moves = "settled",
): Promise<void> {
  const { moment, sign } = moves[move];
  await sql`
    with played as (
      select member_id, (${moment} at time zone ${timeZone})::date as day, game_id, book,
        ${sign} * count(*) as rounds,
        ${sign} * sum(stake) as stakes, ${sign} * sum(bonus_stake) as bonus_stakes,
        ${sign} * sum(payout) as payouts, ${sign} * sum(bonus_payout) as bonus_payouts,
        ${sign} * sum(stake::numeric * stake) as stake_squares,
        ${sign} * sum(stake::numeric * payout) as stake_payout_products,
        ${sign} * sum(payout::numeric * payout) as payout_squares
      from rounds
      where id = any(${roundIds}::bigint[])
      group by 1, 2, 3, 4
    ), by_member as (
      insert into daily_play as totals
      select member_id, day, game_id, book, rounds, stakes, bonus_stakes, payouts, bonus_payouts
      from played
      on conflict (member_id, day, game_id) do update set ${addingToTotals}
    )
    insert into daily_games as totals
    select day, game_id, game_type, vendor_code,
      sum(rounds), sum(stakes), sum(bonus_stakes), sum(payouts), sum(bonus_payouts),
      sum(stake_squares), sum(stake_payout_products), sum(payout_squares)
    from played join games using (game_id)
    where book = 'real'
    group by 1, 2, 3, 4
    on conflict (day, game_id) do update set ${addingToTotals},
      stake_squares = totals.stake_squares + excluded.stake_squares,
      stake_payout_products = totals.stake_payout_products + excluded.stake_payout_products,
      payout_squares = totals.payout_squares + excluded.payout_squares`.execute(tx);
}
