import { sql } from "kysely";
import type { LedgerCheck } from "#modules/base/ledger";

/** The rounds of vendors' games must hold exactly the bets and wins that still stand. */
export const vendorCallsMatchRounds: LedgerCheck = sql`
  with played as (
    select aggregator, kind, sum(amount)::bigint as found
    from rounds join games using (game_id)
    cross join lateral (values ('bet', stake), ('win', payout)) as parts (kind, amount)
    where aggregator is not null and status in ('open', 'settled') group by 1, 2
  ), called as (
    select aggregator, kind, sum(amount)::bigint as expected from vendor_transactions
    where state = 'standing' and kind <> 'rollback' group by 1, 2
  )
  select format('the rounds of %s, against its %ss,', aggregator, kind) as subject,
    coalesce(found, 0) as found, coalesce(expected, 0) as expected
  from played full join called using (aggregator, kind)`;
