import { sql } from "kysely";
import { type LedgerCheck, totalOf } from "#modules/base/ledger";
import { OPEN_WITHDRAWALS } from "./rules.ts";

const paymentsMatchAccounts: LedgerCheck = sql`
  with paid as (
    select -amount as payments, fee from deposits where status = 'paid'
    union all select amount - fee, fee from withdrawals where status = 'paid'
  )
  select format('the %s account, against paid deposits and withdrawals,', account) as subject,
    ${totalOf("account", sql`account`)} as found, coalesce(figure, 0)::bigint as expected
  from (select sum(payments) as payments, sum(fee) as fees from paid) as sums
  cross join lateral (values ('payments', payments), ('fees', fees)) as figures (account, figure)`;

const heldMatchesOpenWithdrawals: LedgerCheck = sql`
  select format('the held balance of member %s, against open withdrawals,', member_id) as subject,
    held as found, coalesce(total, 0) as expected
  from wallets left join (
    select member_id, sum(amount)::bigint as total from withdrawals
    where status = any(${OPEN_WITHDRAWALS}::text[]) group by member_id
  ) as summed using (member_id)`;

export const paymentsMatchLedger = [paymentsMatchAccounts, heldMatchesOpenWithdrawals];
