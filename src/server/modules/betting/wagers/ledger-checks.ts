import { sql } from "kysely";
import type { LedgerCheck } from "#modules/base/ledger";

/** The house's three betting accounts must hold exactly what the rounds say, apart from hands of poker. */
export const roundsMatchLedger: LedgerCheck = sql`
  with booked as (
    select account, sum(amount)::bigint as total
    from entries join transfers on transfers.id = transfer_id
    where account in ('stakes', 'open_stakes', 'payouts') and kind <> 'poker' group by account
  ), played as (
    select
      sum(stake) filter (where status = 'settled') as stakes,
      sum(stake) filter (where status = 'open') as open_stakes,
      -sum(payout) filter (where status = 'settled') as payouts
    from rounds where wagered is null
  )
  select format('the %s account, against the rounds,', account) as subject,
    coalesce(total, 0) as found, coalesce(figure, 0)::bigint as expected
  from played
  cross join lateral (values ('stakes', stakes), ('open_stakes', open_stakes), ('payouts', payouts))
    as figures (account, figure)
  left join booked using (account)`;
