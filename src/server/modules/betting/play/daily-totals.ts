import { type Generated, type RawBuilder, sql } from "kysely";
import type { Events } from "#contract/events";
import type { Money } from "#maths/money";
import type { Book } from "#modules/base/ledger";
import { column, type Tx } from "#platform/database/sql";
import type { Move } from "./rules.ts";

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

    sharedRoundTotals: {
      gameId: string;
      sharedRound: string;
      day: string;
      stakes: Money;
      payouts: Money;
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
      /** The part of the stakes that was free spins, which a player's own figures leave out. */
      freeStakes: Generated<Money>;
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

/** A round belongs to the day on which it settled, and its reversal to the day of that. */
export function addRoundsToDays(
  tx: Tx,
  roundIds: string[],
  move: Move,
  timeZone: string,
): Promise<void> {
  const { moment, sign } = moves[move];
  const rounds = sql`
    select member_id, ${moment} as at, game_id, book, ${sign} as sign, stake, bonus_stake, payout,
      bonus_payout, is_free, shared_round
    from rounds where id = any(${roundIds}::bigint[]) and wagered is null`;
  return addToDays(tx, rounds, timeZone);
}

/** A player's part in a hand stands as one round, so that poker's revenue is the rake of its own day. */
export function addHandsToDays(
  tx: Tx,
  hands: Events["hand.ended"][],
  timeZone: string,
): Promise<void> {
  const parts = hands.flatMap(({ gameId, at, players }) =>
    players.map((player) => ({ ...player, gameId, at })),
  );
  const rounds = sql`
    select member_id, at, game_id, book, 1 as sign, stake, 0 as bonus_stake, payout, 0 as bonus_payout,
      false as is_free, null::text as shared_round
    from unnest(
      ${column(parts, "memberId")}::bigint[], ${column(parts, "at")}::timestamptz[],
      ${column(parts, "gameId")}::text[], ${column(parts, "wagered")}::bigint[],
      ${column(parts, "won")}::bigint[]
    ) as given (member_id, at, game_id, stake, payout)
    join wallets using (member_id)`;
  return addToDays(tx, rounds, timeZone);
}

async function addToDays(tx: Tx, rounds: RawBuilder<unknown>, timeZone: string): Promise<void> {
  await sql`
    with each_one as materialized (${rounds}), played as (
      select member_id, (at at time zone ${timeZone})::date as day, game_id, book,
        sign * count(*) as rounds, sign * sum(stake) as stakes, sign * sum(bonus_stake) as bonus_stakes,
        sign * sum(payout) as payouts, sign * sum(bonus_payout) as bonus_payouts,
        sign * coalesce(sum(stake) filter (where is_free), 0) as free_stakes,
        sign * sum(stake::numeric * stake) as stake_squares,
        sign * sum(stake::numeric * payout) as stake_payout_products,
        sign * sum(payout::numeric * payout) as payout_squares
      from each_one group by 1, 2, 3, 4, sign
    ), by_shared_round as (
      insert into shared_round_totals as totals
      select game_id, shared_round, min(at at time zone ${timeZone})::date,
        sum(sign * stake), sum(sign * payout)
      from each_one join games using (game_id)
      where shared_round is not null and book = 'real' and game_type <> 'SPORTS'
      group by 1, 2
      on conflict (game_id, shared_round) do update
        set stakes = totals.stakes + excluded.stakes, payouts = totals.payouts + excluded.payouts
    ), by_member as (
      insert into daily_play as totals
      select member_id, day, game_id, book, rounds, stakes, bonus_stakes, payouts, bonus_payouts, free_stakes
      from played
      on conflict (member_id, day, game_id) do update
      set ${addingToTotals}, free_stakes = totals.free_stakes + excluded.free_stakes
    )
    insert into daily_games as totals
    select day, game_id, game_type, vendor_code, sum(rounds), sum(stakes), sum(bonus_stakes), sum(payouts),
      sum(bonus_payouts), sum(stake_squares), sum(stake_payout_products), sum(payout_squares)
    from played join games using (game_id)
    where book = 'real'
    group by 1, 2, 3, 4
    on conflict (day, game_id) do update set ${addingToTotals},
      stake_squares = totals.stake_squares + excluded.stake_squares,
      stake_payout_products = totals.stake_payout_products + excluded.stake_payout_products,
      payout_squares = totals.payout_squares + excluded.payout_squares`.execute(tx);
}
