import { runStatement } from "../scripts/postgres.ts";

export interface History {
  /** A condition on `wallets`. Each of those members needs ₱2. */
  wallets: string;
  /** For each member, and even. */
  bets: number;
  /** The bets are spread between these two. */
  fromDaysAgo: number;
  toDaysAgo: number;
}

/**
 * Stores dice bets by SQL, with their transfers, entries and members' daily totals. A member loses
 * ₱1 and then wins it back, so their wallet stays as it is and the books still balance.
 */
export async function fillHistory(
  databaseUrl: string,
  { wallets, bets, fromDaysAgo, toDaysAgo }: History,
): Promise<void> {
  await runStatement(
    databaseUrl,
    `
    create temporary table bets as
    select nextval('rounds_id_seq') as round_id, nextval('transfers_id_seq') as transfer_id, * from (
      select member_id, cash - 100000 * (turn % 2) as cash, 200000 * (turn % 2) as payout,
        now() - interval '1 day' * (${fromDaysAgo} - ${fromDaysAgo - toDaysAgo} * turn / ${bets}.0) as moment
      from wallets, generate_series(0, ${bets - 1}) as turn where ${wallets} order by turn, member_id
    ) as in_order;

    insert into rounds (id, member_id, book, game_id, status, stake, bonus_stake, payout, bonus_payout,
      bet, outcome, placed_at, settled_at)
    select round_id, member_id, 'real', 'dice', 'settled', 100000, 0, payout, 0,
      '{"over":50}', '{"roll":50}', moment, moment
    from bets;

    insert into transfers (id, book, kind, reference, created_at)
    select transfer_id, 'real', 'round', 'round:' || round_id, moment from bets;

    insert into entries (transfer_id, account, member_id, amount, balance_after)
    select transfer_id, account, holder, amount, balance_after from bets, lateral (values
      (1, 'cash', member_id, -100000, cash - 100000),
      (2, 'stakes', null, 100000, null),
      (3, 'payouts', null, -payout, null),
      (4, 'cash', member_id, payout, cash - 100000 + payout)
    ) as lines (place, account, holder, amount, balance_after)
    where amount <> 0 order by transfer_id, place;

    insert into daily_play (member_id, day, game_id, book, rounds, stakes, bonus_stakes, payouts, bonus_payouts)
    select member_id, moment::date, 'dice', 'real', count(*), 100000 * count(*), 0, sum(payout), 0
    from bets group by 1, 2
    on conflict do nothing`,
  );
}
