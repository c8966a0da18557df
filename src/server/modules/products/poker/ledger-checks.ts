import { sql } from "kysely";
import type { LedgerCheck } from "#modules/base/ledger";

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
  with raked as (
    select coalesce(sum(rake), 0)::bigint as total from poker_hands
  )
  select 'the rake account, against the hands,' as subject,
    (select coalesce(sum(amount), 0)::bigint from entries where account = 'rake') as found,
    total as expected
  from raked
  union all
  select 'the chips on cash tables, against buy-ins, cash-outs and rake,',
    (select coalesce(sum(balance), 0)::bigint from poker_seats join pools on pools.id = pool_id
      where book = 'real'),
    (select coalesce(sum(stake - payout), 0)::bigint from rounds
      where book = 'real' and status <> 'refunded' and bet ->> 'pokerTable' is not null) - total
  from raked`;

export const seatsMatchLedger = [chipsMatchPlay, buyInsMatchRounds, houseMatchesHands];
