import { sql } from "kysely";
import type { AccountLine, Period } from "#contract/admin/reports";
import { toDecimal } from "#maths/money";
import type { Sql } from "#platform/database/sql";

export interface AccountSums {
  account: string;
  opening: bigint;
  debits: bigint;
  credits: bigint;
}

/** A credit adds to an account. The last line is the total, which sums to zero. */
export async function sumAccounts(db: Sql, { from, to }: Period): Promise<AccountSums[]> {
  const { rows } = await sql<AccountSums>`
    select coalesce(account, 'total') as account,
      coalesce(sum(credits - debits) filter (where day < ${from}), 0)::bigint as opening,
      coalesce(sum(debits) filter (where day >= ${from}), 0)::bigint as debits,
      coalesce(sum(credits) filter (where day >= ${from}), 0)::bigint as credits
    from daily_ledger where day <= ${to}
    group by rollup (account) order by daily_ledger.account nulls last`.execute(db);
  return rows;
}

export async function trialBalance(db: Sql, period: Period): Promise<AccountLine[]> {
  return (await sumAccounts(db, period)).map(presentSums);
}

export function presentSums({ account, opening, debits, credits }: AccountSums): AccountLine {
  return {
    account,
    opening: toDecimal(opening),
    debits: toDecimal(debits),
    credits: toDecimal(credits),
    closing: toDecimal(opening + credits - debits),
  };
}
