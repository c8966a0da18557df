import { sql } from "kysely";
import { type Audit, type LedgerCheck, type Tally, totalOf } from "#modules/base/ledger";
import { allRounds } from "#modules/betting/wagers";

const rakeTaken: Tally = {
  source: {
    name: "poker_hands",
    rows: sql`select * from poker_hands`,
    isOpen: sql`ended_at is null`,
    fixed: sql`table_id, book, pot, rake`,
  },
  count: (hands) => sql`select 'poker', 'rake', sum(rake) from ${hands} as own`,
};

const chipsBought: Tally = {
  source: allRounds,
  count: (rounds) => sql`
    select 'poker', 'chips', sum(stake - payout) from ${rounds} as own
    where book = 'real' and status <> 'refunded' and bet ->> 'pokerTable' is not null`,
};

const chipsMatchPlay: LedgerCheck = sql`
  select format('seat %s of poker table %s, against its buy-ins and hands,', position, table_id)
    as subject, balance as found, bought + net as expected
  from poker_seats join pools on pools.id = pool_id`;

const buyInsMatchRounds: LedgerCheck = sql`
  with seated as (
    select member_id, table_id::text, bought from poker_seats where is_from_wallet
  ), staked as (
    select member_id, bet ->> 'pokerTable' as table_id, sum(stake)::bigint as total from rounds
    where status = 'open' and bet ->> 'pokerTable' is not null group by 1, 2
  )
  select format('what member %s brought to poker table %s, against open rounds,', member_id, table_id)
    as subject, coalesce(bought, 0) as found, coalesce(total, 0) as expected
  from seated full join staked using (member_id, table_id)`;

/** Real chips are bought, and leave only as a cash-out or as rake. */
const houseMatchesHands: LedgerCheck = sql`
  select 'the rake account, against the hands,' as subject,
    ${totalOf("account", "rake")} as found, ${totalOf("poker", "rake")} as expected
  union all
  select 'the chips on cash tables, against buy-ins, cash-outs and rake,',
    (select coalesce(sum(balance), 0)::bigint from poker_seats join pools on pools.id = pool_id
      where book = 'real'),
    ${totalOf("poker", "chips")} - ${totalOf("poker", "rake")}`;

/** Each seat has one ante in the pot for every hand that the pot has lasted, and the chips for them. */
const antesMatchHands: LedgerCheck = sql`
  select format('the antes of seat %s of poker table %s, against the hands of its pot,', position, table_id)
    as subject, antes as found,
    small_blind * (
      select count(*) from poker_hands
      where poker_hands.table_id = poker_tables.id and poker_hands.id >= pot_hand_id and pot > 0
    ) as expected
  from poker_seats join poker_tables on poker_tables.id = table_id
  where position < seat_count and (antes > 0 or pot_hand_id is not null)
  union all
  select format('the chips that cover the antes of seat %s of poker table %s', position, table_id),
    least(balance, antes), antes
  from poker_seats join pools on pools.id = pool_id where antes > 0`;

export const pokerAudit: Audit = {
  tallies: [rakeTaken, chipsBought],
  checks: [chipsMatchPlay, buyInsMatchRounds, houseMatchesHands, antesMatchHands],
};
