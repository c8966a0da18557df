import { type RawBuilder, sql } from "kysely";
import { money, toDecimal } from "#maths/money";
import type { Sql } from "#platform/database/sql";

/** A query for the places where a figure differs from what the entries say. */
export type LedgerCheck = RawBuilder<{ subject: string; found: bigint; expected: bigint }>;

export interface LedgerReport {
  transfers: bigint;
  wallets: bigint;
  problems: string[];
}

const MOST_PROBLEMS_PER_CHECK = 20;

const walletsMatchEntries: LedgerCheck = sql`
  with stored as (
    select member_id, account, balance from wallets,
    lateral (values ('cash', cash), ('bonus', bonus), ('held', held), ('debt', debt))
      as parts (account, balance)
  ), summed as (
    select member_id, account, sum(amount)::bigint as total from entries
    where member_id is not null group by member_id, account
  )
  select format('the %s balance of member %s', account, member_id) as subject,
    coalesce(balance, 0) as found, coalesce(total, 0) as expected
  from stored full join summed using (member_id, account)`;

const poolsMatchEntries: LedgerCheck = sql`
  select format('the balance of pool %s', id) as subject,
    coalesce(balance, 0) as found, coalesce(total, 0) as expected
  from pools full join (
    select pool_id as id, sum(amount)::bigint as total from entries
    where pool_id is not null group by pool_id
  ) as summed using (id)`;

const runningBalancesFollow: LedgerCheck = sql`
  select format('the running balance on entry %s', id) as subject, balance_after as found,
    (sum(amount) over (partition by member_id, pool_id, account order by id))::bigint as expected
  from entries where member_id is not null or pool_id is not null`;

const transfersSumToZero: LedgerCheck = sql`
  select format('the sum of transfer %s', transfer_id) as subject,
    sum(amount)::bigint as found, 0::bigint as expected
  from entries group by transfer_id`;

const booksSumToZero: LedgerCheck = sql`
  select format('the sum of the %s book', book) as subject,
    sum(amount)::bigint as found, 0::bigint as expected
  from entries join transfers on transfers.id = transfer_id group by book`;

const entriesBelongToTheirBook: LedgerCheck = sql`
  select format('entry %s, which is outside the book of its transfer,', entries.id) as subject,
    amount as found, 0::bigint as expected
  from entries
  left join transfers on transfers.id = transfer_id
  left join wallets using (member_id)
  left join pools on pools.id = pool_id
  where transfers.id is null or transfers.book <> coalesce(wallets.book, pools.book)`;

const transfersHaveEntries: LedgerCheck = sql`
  select format('transfer %s, which has lost its entries,', id) as subject,
    0::bigint as found, null::bigint as expected
  from transfers where not exists (select from entries where transfer_id = transfers.id)`;

const heldMatchesOpenHolds: LedgerCheck = sql`
  select format('the held balance of member %s, against open holds,', member_id) as subject,
    held as found, coalesce(total, 0) as expected
  from wallets left join (
    select member_id, sum(amount)::bigint as total from holds
    where state = 'open' group by member_id
  ) as summed using (member_id)`;

const ownChecks = [
  walletsMatchEntries,
  poolsMatchEntries,
  runningBalancesFollow,
  transfersSumToZero,
  booksSumToZero,
  entriesBelongToTheirBook,
  transfersHaveEntries,
  heldMatchesOpenHolds,
];

/** Recomputes every balance from its entries, in one snapshot, so it may run beside a live site. */
export function verifyLedger(db: Sql, furtherChecks: LedgerCheck[] = []): Promise<LedgerReport> {
  const snapshot = db.transaction().setIsolationLevel("repeatable read").setAccessMode("read only");
  return snapshot.execute(async (tx) => {
    const problems: string[] = [];
    for (const check of [...ownChecks, ...furtherChecks]) problems.push(...(await run(tx, check)));
    const counts = await tx
      .selectNoFrom([
        sql<bigint>`(select count(*) from transfers)`.as("transfers"),
        sql<bigint>`(select count(*) from wallets)`.as("wallets"),
      ])
      .executeTakeFirstOrThrow();
    return { ...counts, problems };
  });
}

async function run(db: Sql, check: LedgerCheck): Promise<string[]> {
  const { rows } = await sql<{ subject: string; found: bigint | null; expected: bigint | null }>`
    select * from (${check}) as figures
    where found is distinct from expected
    limit ${MOST_PROBLEMS_PER_CHECK}`.execute(db);
  return rows.map(({ subject, found, expected }) => {
    const correction = expected === null ? "" : ` but should be ${toDecimal(expected)}`;
    return `${subject} is ${toDecimal(money(found ?? 0n))}${correction}`;
  });
}
