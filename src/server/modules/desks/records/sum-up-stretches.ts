import { type RawBuilder, sql } from "kysely";
import { column, type Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import {
  changeSums,
  entriesInSpan,
  isOfMember,
  RESULTS,
  roundsInSpan,
  type StretchTable,
  sumOfFreeStakes,
} from "./stretches.ts";

const ROWS_A_STRETCH = 500;
const ENTRIES_AT_ONCE = 100_000n;

/** Gives each of these members one more stretch if they have the rows for it, and returns those. */
type AddStretches = (memberIds: bigint[]) => RawBuilder<{ memberId: bigint }>;

/** Ids are drawn under the wallet's lock, so none of the member's can appear in a span later. */
function nextSpans(
  table: StretchTable,
  rows: "rounds" | "entries",
  memberIds: bigint[],
): RawBuilder<unknown> {
  return sql`(
    select given.member_id, after_id, last_id from unnest(${memberIds}::bigint[]) as given (member_id),
    lateral (
      select coalesce(max(last_id), 0) as after_id from ${sql.table(table)}
      where member_id = given.member_id
    ) as done,
    lateral (
      select id as last_id from ${sql.table(rows)}
      where ${isOfMember(sql`given.member_id`)} and id > after_id
      order by id offset ${sql.lit(ROWS_A_STRETCH - 1)} limit 1
    ) as filled
  ) as span`;
}

function gamesThatMayBe(result: keyof typeof RESULTS): RawBuilder<string[]> {
  return sql`coalesce(
    array_agg(distinct game_id) filter (where status = 'open' or ${RESULTS[result]}), '{}')`;
}

const addRoundStretches: AddStretches = (memberIds) => sql`
  insert into round_stretches
  select * from ${nextSpans("round_stretches", "rounds", memberIds)}, lateral (
    select min(placed_at), max(placed_at), array_agg(distinct game_id),
      ${gamesThatMayBe("won")}, ${gamesThatMayBe("lost")},
      array_remove(array_agg(distinct seed_pair_id), null), ${sumOfFreeStakes}
    from ${roundsInSpan}
  ) as summary
  returning member_id`;

const addEntryStretches: AddStretches = (memberIds) => sql`
  insert into entry_stretches
  select * from ${nextSpans("entry_stretches", "entries", memberIds)}, lateral (
    select min(earliest), max(latest), jsonb_agg(to_jsonb(of_kind) - 'earliest' - 'latest') from (
      select kind, min(created_at) as earliest, max(created_at) as latest, ${changeSums}
      from ${entriesInSpan} group by kind
    ) as of_kind
  ) as summary
  returning member_id`;

/** A member whom it misses loses nothing but time, until their money next moves. */
export async function sumUpStretches({ patientDb: db, background }: Platform): Promise<void> {
  const { entryId } = await db
    .selectFrom("stretchProgress")
    .select("entryId")
    .executeTakeFirstOrThrow();
  const { lastId } = await db
    .selectFrom("entries")
    .select(sql<bigint>`coalesce(max(id), 0)`.as("lastId"))
    .where("id", ">", entryId)
    .executeTakeFirstOrThrow();

  for (
    let after = entryId;
    after < lastId && !background.stopping.aborted;
    after += ENTRIES_AT_ONCE
  ) {
    const upTo = after + ENTRIES_AT_ONCE < lastId ? after + ENTRIES_AT_ONCE : lastId;
    const memberIds = await membersOfEntries(db, after, upTo);
    for (const add of [addRoundStretches, addEntryStretches]) await addAll(db, add, memberIds);
    await db.updateTable("stretchProgress").set({ entryId: upTo }).execute();
  }
}

async function membersOfEntries(db: Sql, after: bigint, upTo: bigint): Promise<bigint[]> {
  const { rows } = await sql<{ memberId: bigint }>`
    select distinct member_id from entries
    where id > ${after} and id <= ${upTo} and member_id is not null`.execute(db);
  return column(rows, "memberId");
}

async function addAll(db: Sql, add: AddStretches, memberIds: bigint[]): Promise<void> {
  let mayHaveMore = memberIds;
  while (mayHaveMore.length > 0) {
    mayHaveMore = column((await add(mayHaveMore).execute(db)).rows, "memberId");
  }
}
