import { type RawBuilder, sql } from "kysely";
import { column, type Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import {
  changeSums,
  entriesInSpan,
  RESULTS,
  roundsInSpan,
  type StretchTable,
  sumOfFreeStakes,
} from "./stretches.ts";

const ROWS_A_STRETCH = 500;
const ENTRIES_AT_ONCE = 100_000;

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
      select id as last_id from ${sql.table(rows)} where member_id = given.member_id and id > after_id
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
  while (!background.stopping.aborted) {
    const { rows } = await sql<{ memberId: bigint | null; lastId: bigint; entries: number }>`
      select member_id, max(max(id)) over () as last_id, (sum(count(*)) over ())::integer as entries
      from (
        select id, member_id from entries where id > (select entry_id from stretch_progress)
        order by id limit ${ENTRIES_AT_ONCE}
      ) as latest group by member_id`.execute(db);
    const [read] = rows;
    if (!read) return;
    const memberIds = column(rows, "memberId").filter((id) => id !== null);
    for (const add of [addRoundStretches, addEntryStretches]) await addAll(db, add, memberIds);
    await db.updateTable("stretchProgress").set({ entryId: read.lastId }).execute();
    if (read.entries < ENTRIES_AT_ONCE) return;
  }
}

async function addAll(db: Sql, add: AddStretches, memberIds: bigint[]): Promise<void> {
  let mayHaveMore = memberIds;
  while (mayHaveMore.length > 0) {
    mayHaveMore = column((await add(mayHaveMore).execute(db)).rows, "memberId");
  }
}
