import { sql } from "kysely";
import type { AccountLine, Period } from "#contract/admin/reports";
import { endOfDay, startOfDay } from "#platform/calendar";
import type { Platform } from "#platform/platform";
import { type AccountSums, presentSums } from "./trial-balance.ts";

/**
 * The `payments` account by where the money is: each receiving account, and each provider.
 * The ledger's check holds that account to these same rows. A transfer stays with the account that
 * it was sent to, whatever its method has since become.
 */
export async function splitPayments(
  { db, config: { timeZone } }: Platform,
  period: Period,
): Promise<AccountLine[]> {
  const from = startOfDay(period.from, timeZone);
  const { rows } = await sql<AccountSums>`
    with payouts as (
      select case provider when 'manual' then 'Payouts by hand' else initcap(provider) end as place,
        amount - fee as net, paid_at, reversed_at
      from withdrawals where paid_at is not null
    ), movements as (
      select coalesce((payee ->> 'institution') || ' ' || (payee ->> 'number'), initcap(provider)) as place,
        paid_at as moved_at, amount as debit, 0 as credit
      from deposits where status = 'paid'
      union all select place, paid_at, 0, net from payouts
      union all select place, reversed_at, net, 0 from payouts where reversed_at is not null
    )
    select place as account,
      coalesce(sum(credit - debit) filter (where moved_at < ${from}), 0)::bigint as opening,
      coalesce(sum(debit) filter (where moved_at >= ${from}), 0)::bigint as debits,
      coalesce(sum(credit) filter (where moved_at >= ${from}), 0)::bigint as credits
    from movements where moved_at < ${endOfDay(period.to, timeZone)}
    group by place order by place`.execute(db);
  return rows.map(presentSums);
}
