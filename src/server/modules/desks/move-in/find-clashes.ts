// What can be wrong between a file's rows, or between a row and the site. Each check is a query on
// `staged` that gives a row's place and its problem.
import { type RawBuilder, sql } from "kysely";
import { GAME_GROUPS } from "#maths/game-groups";
import { MOST_LEVELS } from "#modules/business/agents";
import { findErasedBars, MemberType } from "#modules/people/members";
import { column, type Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";

type Check = RawBuilder<unknown>;

/** A line of uplines is followed no further. */
const LONGEST_LINE = 50;

/** Holds for a row that an earlier import has brought as it is. `offset` keeps it a look-up by row. */
export const isAlreadyThere = sql<boolean>`exists (
  select from members join imported_players on member_id = members.id
  where members.username = staged.username and imported_players.fingerprint = staged.fingerprint
  offset 0)`;

function repeated(key: Check, name: string): Check {
  return sql`
    select place, format('Row %s has the same %s.', first, ${sql.lit(name)}) from (
      select place, min(place) over (partition by ${key}) as first from staged where ${key} is not null
    ) as ranked where place <> first`;
}

const withinFile: Check[] = [
  repeated(sql`username`, "username, whatever its capitals"),
  repeated(sql`lower(old_id)`, "old id"),
  repeated(
    sql`case when is_mobile_verified then mobile_num end`,
    "mobile number. Clear one, or set its Mobile verified to no",
  ),
  sql`
    select place, format('Row %s has the same mobile or ID number and is on a break, so this row needs it too.', resting)
    from (
      select place, is_on_break, min(place) filter (where is_on_break) over (partition by detail) as resting
      from staged, unnest(array[mobile_num, id_number_hash]) as detail where detail is not null
    ) as shared where resting is not null and not is_on_break`,
  sql`
    select staged.place, format('Its upline “%s” is not an agent: row %s says so.', staged.upline, above.place)
    from staged join staged as above on above.username = staged.upline where not above.is_agent`,
  sql`
    select place, format('Its upline “%s” is neither in the file nor on the site.', upline) from staged
    where upline is not null and not exists (select from members where username = staged.upline)
      and not exists (select from staged as above where above.username = staged.upline)`,
  sql`select place, 'Its uplines form a cycle, and never reach a top agent.' from staged
    where depth is null and username is not null`,
  sql`select place, format('An agent can be at most %s levels deep.', ${sql.lit(MOST_LEVELS)})
    from staged where is_agent and depth >= ${MOST_LEVELS}`,
  sql`
    select staged.place, format('Its %s rate is above its upline''s.', min(game_group))
    from staged join staged as above on above.username = staged.upline,
      unnest(${[...GAME_GROUPS]}::text[], staged.rates, above.rates) as rates (game_group, own, theirs)
    where staged.is_agent and own > theirs group by 1`,
];

const ON_A_BREAK_HERE = "Its mobile or ID number belongs to a player who is on a break here.";

/** Such a bar is years old, so it cannot arise between a file's check and its import. */
async function withAnonymised(platform: Platform, db: Sql, importId: bigint): Promise<Check> {
  const barred = await findErasedBars(platform, db, async () => {
    const { rows } = await sql<{ mobileNum: string }>`
      select mobile_num from import_rows
      where import_id = ${importId} and mobile_num is not null`.execute(db);
    return column(rows, "mobileNum");
  });
  return sql`
    select place, ${sql.lit(ON_A_BREAK_HERE)} from fresh
    where mobile_num = any(${barred}::text[]) and not is_on_break`;
}

function withSite(now: Date): Check[] {
  return [
    sql`
      select place, case when member_id is null
        then format('The username “%s” is taken on this site.', username)
        else format('“%s” was imported before, with other details. Undo that import, or remove the row.', username) end
      from fresh join members using (username) left join imported_players on member_id = members.id`,
    sql`
      select place, format('The old id “%s” was imported before, as “%s”.', fresh.old_id, members.username)
      from fresh join imported_players on lower(imported_players.old_id) = lower(fresh.old_id)
      join members on members.id = member_id where members.username <> fresh.username`,
    sql`
      select place, format('Its mobile number belongs to “%s” on this site.', members.username)
      from fresh join members using (mobile_num)
      where is_mobile_verified and mobile_verified and members.username <> fresh.username`,
    sql`
      select place, ${sql.lit(ON_A_BREAK_HERE)} from fresh
      where not is_on_break and exists (
        select from barred_details
        where detail = any(array[mobile_num, id_number_hash]) and barred_until > ${now} offset 0)`,
    sql`
      select place, format('Its upline “%s” is no agent on this site.', upline)
      from fresh join members on members.username = upline
      where type not in (${MemberType.topAgent}, ${MemberType.subAgent})`,
    sql`
      select place, format('Its %s rate is above what its upline has on this site.', min(given.game_group))
      from fresh join members on members.username = upline
      cross join unnest(${[...GAME_GROUPS]}::text[], rates) as given (game_group, own)
      left join agent_rates on agent_id = members.id and agent_rates.game_group = given.game_group
      where is_agent and own > coalesce(rate, 0) group by 1`,
  ];
}

/** Checks all the rows of a file that has just been stored. */
export async function findEveryClash(platform: Platform, db: Sql, importId: bigint): Promise<void> {
  // The plans would otherwise be made for the table as it was.
  await sql`analyze import_rows`.execute(db);
  await measureTree(db, importId);
  const anonymised = await withAnonymised(platform, db, importId);
  for (const check of [...withinFile, ...withSite(platform.clock.now()), anonymised]) {
    await noteProblems(db, importId, sql`true`, check);
  }
}

/** Checks some rows again, since the site may have changed. Counts those that now clash. */
export function findLateClashes(
  platform: Platform,
  db: Sql,
  importId: bigint,
  places: number[],
): Promise<number> {
  const among = sql`place = any(${places}::integer[])`;
  const checks = sql.join(withSite(platform.clock.now()), sql` union all `);
  return noteProblems(db, importId, among, checks);
}

async function noteProblems(
  db: Sql,
  importId: bigint,
  among: Check,
  check: Check,
): Promise<number> {
  const { numAffectedRows } = await sql`
    with staged as not materialized (select * from import_rows where import_id = ${importId} and ${among}),
      fresh as (select * from staged where not ${isAlreadyThere}),
      found (place, problem) as (${check})
    update import_rows set problems = problems || added
    from (select place, array_agg(distinct problem) as added from found group by 1) as by_row
    where import_id = ${importId} and import_rows.place = by_row.place`.execute(db);
  return Number(numAffectedRows);
}

/** Whoever is named as an upline is an agent. A row that no line from the top reaches gets no depth. */
async function measureTree(db: Sql, importId: bigint): Promise<void> {
  await sql`
    with recursive staged as not materialized (select * from import_rows where import_id = ${importId}),
    levels (username, depth) as (
      select username, case when upline is null then 0 else 1 + coalesce((
        select cardinality(uplines) from placements join members on members.id = member_id
        where members.username = staged.upline and until is null), 0) end
      from staged where not exists (select from staged as above where above.username = staged.upline)
      union
      select staged.username, levels.depth + 1
      from levels join staged on upline = levels.username where levels.depth < ${LONGEST_LINE}
    )
    update import_rows as own
    set depth = reached.depth,
      is_agent = coalesce(is_agent, exists (select from staged where upline = own.username))
    from (select username, min(depth) as depth from levels group by 1) as reached
    where import_id = ${importId} and own.username = reached.username`.execute(db);
}
