import { sql } from "kysely";
import { type LedgerCheck, totalOf } from "#modules/base/ledger";

export const rewardsMatchLedger: LedgerCheck = sql`
  select 'the bonuses account, against the rewards,' as subject,
    ${totalOf("account, in rewards", "bonuses")} as found,
    (select coalesce(-sum(cost), 0) from rewards)::bigint as expected`;
