import { type RawBuilder, sql } from "kysely";
import type { Audit, LedgerCheck, Source, Tally } from "./tallies.ts";

const entries: Source = {
  name: "entries",
  rows: sql`select * from entries`,
  fixed: sql`transfer_id, account, member_id, pool_id, amount, balance_after`,
};

const transfers: Source = {
  name: "transfers",
  rows: sql`select * from transfers`,
  fixed: sql`book, kind, reference, author, extract(epoch from created_at)`,
};

/** The range keeps the database from reading every transfer for a day's entries. */
function withTransfers(rows: RawBuilder<unknown>): RawBuilder<unknown> {
  return sql`${rows} as own left join transfers on transfers.id = transfer_id
    and transfers.id between (select min(transfer_id) from ${rows} as same)
      and (select max(transfer_id) from ${rows} as same)`;
}

const holder = sql`coalesce(member_id, pool_id)`;

const tallies: Tally[] = [
  {
    source: entries,
    count: (rows) => sql`
      select account::text, ${holder}::text, sum(amount) from ${rows} as own
      where ${holder} is not null group by account, ${holder}`,
  },
  {
    source: entries,
    // A transfer that a boundary divides has a sum on each side, and they cancel.
    count: (rows) => sql`
      select 'transfer', transfer_id::text, sum(amount) from ${rows} as own
      group by transfer_id having sum(amount) <> 0`,
  },
  {
    source: entries,
    count: (rows) => sql`
      select tally, subject, amount from (
        select book::text, account::text, kind = 'poker' as is_poker,
          reference like 'reward:%' as is_reward, sum(amount) as amount
        from ${withTransfers(rows)} group by 1, 2, 3, 4
      ) as summed, lateral (values
        ('book', book),
        ('account', account),
        ('account, in poker', case when is_poker then account end),
        ('account, in rewards', case when is_reward then account end)
      ) as parts (tally, subject)
      where subject is not null`,
  },
  // After the entries, so that no transfer is left unsealed when its entries are sealed.
  { source: transfers, count: (rows) => sql`select 'transfers', '', count(*) from ${rows} as own` },
];

const walletsMatchEntries: LedgerCheck = sql`
  with stored as (
    select tally, member_id::text as subject, balance from wallets,
    lateral (values ('cash', cash), ('bonus', bonus), ('held', held), ('debt', debt))
      as parts (tally, balance)
  )
  select format('the %s balance of member %s', tally, subject) as subject,
    coalesce(balance, 0) as found, coalesce(total, 0) as expected
  from stored full join (
    select * from totals where tally in ('cash', 'bonus', 'held', 'debt')
  ) as summed using (tally, subject)`;

const poolsMatchEntries: LedgerCheck = sql`
  select format('the balance of pool %s', id) as subject,
    coalesce(balance, 0) as found, coalesce(total, 0) as expected
  from pools full join (
    select subject::bigint as id, total from totals where tally = 'pool'
  ) as summed using (id)`;

const runningBalancesFollow: LedgerCheck = sql`
  select format('the running balance on entry %s', id) as subject, balance_after as found,
    coalesce(sealed.amount, 0)
      + sum(own.amount) over (partition by member_id, pool_id, account order by id) as expected
  from unsealed_entries as own
  left join sealed on tally = account::text and subject = ${holder}::text
  where ${holder} is not null`;

const transfersSumToZero: LedgerCheck = sql`
  select format('the sum of transfer %s', subject) as subject, total as found, 0 as expected
  from totals where tally = 'transfer'`;

const booksSumToZero: LedgerCheck = sql`
  select format('the sum of the %s book', subject) as subject, total as found, 0 as expected
  from totals where tally = 'book'`;

const entriesBelongToTheirBook: LedgerCheck = sql`
  select format('entry %s, which is outside the book of its transfer,', own.id) as subject,
    amount as found, 0 as expected
  from ${withTransfers(sql`unsealed_entries`)}
  left join wallets using (member_id)
  left join pools on pools.id = pool_id
  where transfers.id is null or transfers.book::text <> coalesce(wallets.book, pools.book)::text`;

const transfersHaveEntries: LedgerCheck = sql`
  select format('transfer %s, which has lost its entries,', id) as subject,
    0 as found, null::bigint as expected
  from (select id from unsealed_transfers except select transfer_id from unsealed_entries) as bare`;

const heldMatchesOpenHolds: LedgerCheck = sql`
  select format('the held balance of member %s, against open holds,', member_id) as subject,
    held as found, coalesce(total, 0) as expected
  from wallets left join (
    select member_id, sum(amount) as total from holds where state = 'open' group by member_id
  ) as summed using (member_id)`;

export const ownAudit: Audit = {
  tallies,
  checks: [
    walletsMatchEntries,
    poolsMatchEntries,
    runningBalancesFollow,
    transfersSumToZero,
    booksSumToZero,
    entriesBelongToTheirBook,
    transfersHaveEntries,
    heldMatchesOpenHolds,
  ],
};
