import { type Generated, type RawBuilder, type SqlBool, sql } from "kysely";
import type { Paging } from "#platform/database/pages";
import type { Json } from "#platform/database/sql";

/**
 * A summary of a run of one member's rounds or entries. A search passes over the stretches that
 * cannot hold what it wants, and a sum takes most of them whole, so neither needs an index that
 * every bet would pay for.
 */
interface Stretch {
  memberId: bigint;
  afterId: bigint;
  lastId: bigint;
  earliest: Date;
  latest: Date;
}

declare module "#platform/database/sql" {
  interface Tables {
    roundStretches: Stretch & {
      games: string[];
      gamesWon: string[];
      gamesLost: string[];
      seedPairIds: string[];
      freeStakes: bigint;
    };
    entryStretches: Stretch & { changes: Json<unknown> };
    stretchProgress: { onlyRow: Generated<boolean>; entryId: bigint };
  }
}

export type StretchTable = "round_stretches" | "entry_stretches";
export type Condition = RawBuilder<SqlBool>;

const HIGHEST_ID = 2n ** 63n - 1n;

const ownStake = sql`case when is_free then 0 else stake end`;

export const RESULTS = {
  won: sql<boolean>`status = 'settled' and payout > ${ownStake}`,
  lost: sql<boolean>`status = 'settled' and payout < ${ownStake}`,
};

export const sumOfFreeStakes = sql<bigint>`
  coalesce(sum(stake) filter (where is_free and first_id is null), 0)`;

/** What entries did to the money that their member can stake. */
export const changeSums = sql`
  coalesce(sum(amount) filter (where account in ('cash', 'bonus') and amount > 0), 0) as credits,
  coalesce(sum(amount) filter (where account in ('cash', 'bonus') and amount < 0), 0) as debits,
  coalesce(sum(amount) filter (where account = 'debt'), 0) as repaid`;

/**
 * Said twice, so that the database expects few rows and takes the member's index. Otherwise, on a
 * site with few players, it would walk everybody's rows in the order of their ids.
 */
export function isOfMember(id: RawBuilder<unknown>): Condition {
  return sql`member_id = ${id} and member_id between ${id} and ${id}`;
}

const isInSpan = sql`${isOfMember(sql`span.member_id`)} and id > span.after_id and id <= span.last_id`;

export const roundsInSpan = sql`(select * from rounds where ${isInSpan}) as rounds`;

/** The limit has each transfer looked up, where a join might read all those of a period. */
export const entriesInSpan = sql`(
  select * from entries,
    lateral (select kind, created_at from transfers where id = transfer_id limit 1) as transfer
  where ${isInSpan}) as entries`;

/** As `span`, newest first: the member's rows after the last stretch, and the wanted stretches. */
export function spansOf(
  table: StretchTable,
  memberId: bigint,
  isWanted: Condition,
  { cursor }: Pick<Paging, "cursor"> = {},
): RawBuilder<unknown> {
  const upTo = cursor ? BigInt(cursor) - 1n : HIGHEST_ID;
  return sql`(
    select member_id, after_id, least(last_id, ${upTo}) as last_id from (
      select ${memberId}::bigint as member_id, coalesce(max(last_id), 0) as after_id,
        ${HIGHEST_ID}::bigint as last_id
      from ${sql.table(table)} where member_id = ${memberId}
      union all
      select member_id, after_id, last_id from ${sql.table(table)}
      where member_id = ${memberId} and ${isWanted}
    ) as spans
    where after_id < ${upTo} order by after_id desc
  ) as span`;
}

/** The ids for a page. `found` selects the ids in one span, and runs for each until there are enough. */
export function firstIds(
  spans: RawBuilder<unknown>,
  found: RawBuilder<unknown>,
  { limit }: Paging,
): RawBuilder<bigint[]> {
  return sql`array(
    select found.id from ${spans}, lateral (${found} order by 1 desc limit ${limit + 1}) as found
    limit ${limit + 1})`;
}

export function allOf(conditions: (Condition | undefined | "")[]): Condition {
  return sql`${sql.join([sql`true`, ...conditions.filter(Boolean)], sql` and `)}`;
}
