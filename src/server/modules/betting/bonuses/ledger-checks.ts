import { sql } from "kysely";
import type { LedgerCheck } from "#modules/base/ledger";

export const rewardsMatchLedger: LedgerCheck = sql`
  select 'the bonuses account, against the rewards,' as subject,
    coalesce(sum(amount), 0)::bigint as found,
    (select coalesce(-sum(cost), 0) from rewards)::bigint as expected
  from entries join transfers on transfers.id = transfer_id
  where account = 'bonuses' and reference like 'reward:%'`;
