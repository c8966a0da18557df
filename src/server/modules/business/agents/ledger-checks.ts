import { sql } from "kysely";
import { type LedgerCheck, totalOf } from "#modules/base/ledger";

export const commissionsMatchLedger: LedgerCheck = sql`
  select 'the commissions account, against the paid statements,' as subject,
    ${totalOf("account", "commissions")} as found,
    (select coalesce(-sum(amount), 0) from agent_statements
      where status = 'paid' and payer_id is null)::bigint as expected`;
