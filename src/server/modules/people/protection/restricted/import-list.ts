import { sql } from "kysely";
import type { ImportOptions, ListReport, readRestrictedList } from "#contract/admin/protection";
import type { ReplyOf } from "#contract/endpoint";
import { type Author, recordChange } from "#modules/base/audit";
import { column, inTransaction, type Sql, type Tx, takeTurns } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { refuse } from "../refusals.ts";
import { readList } from "./read-list.ts";
import { screenMembers } from "./screen-members.ts";
import type { RestrictedPerson } from "./store.ts";

const MOST_PROBLEMS_SHOWN = 200;
const SAMPLE_ROWS = 10;

export async function countListed(db: Sql, fingerprints?: string[]): Promise<number> {
  let listed = db
    .selectFrom("restrictedPersons")
    .select(sql<number>`count(*)::integer`.as("count"));
  if (fingerprints) listed = listed.where(sql<boolean>`fingerprint = any(${fingerprints}::text[])`);
  return (await listed.executeTakeFirstOrThrow()).count;
}

export async function checkList(
  platform: Platform,
  file: Uint8Array,
  options: ImportOptions,
): Promise<ListReport | Refusal> {
  const list = await readList(platform, file, options);
  if (isRefusal(list)) return list;
  const { persons, entries, problems, ignoredColumns } = list;
  const kept = await countListed(platform.db, column(persons, "fingerprint"));
  return {
    persons: persons.length,
    added: persons.length - kept,
    removed: options.mode === "replace" ? (await countListed(platform.db)) - kept : 0,
    problemCount: problems.length,
    problems: problems.slice(0, MOST_PROBLEMS_SHOWN),
    sample: entries.slice(0, SAMPLE_ROWS),
    ignoredColumns,
  };
}

/** No import lifts a block: only a person who reviews the match does. */
export async function importList(
  platform: Platform,
  author: Author,
  file: Uint8Array,
  options: ImportOptions,
): Promise<{ persons: number; newMatches: number } | Refusal> {
  const list = await readList(platform, file, options);
  if (isRefusal(list)) return list;
  const [problem] = list.problems;
  if (problem) return refuse("list_has_problems", problem);
  if (list.persons.length === 0) return refuse("list_empty");

  return inTransaction(platform.db, async (tx) => {
    await takeTurns(tx, "restricted persons");
    const before = { persons: await countListed(tx) };
    if (options.mode === "replace") await tx.deleteFrom("restrictedPersons").execute();
    await insertPersons(tx, list.persons);
    const after = { persons: await countListed(tx), newMatches: await screenMembers(platform, tx) };
    await tx
      .insertInto("restrictedImports")
      .values({ persons: after.persons, importedAt: author.now, importedBy: author.username })
      .execute();
    const change = { subject: "restricted persons", before, after };
    await recordChange(tx, author, { action: `restricted.${options.mode}`, ...change });
    return after;
  });
}

async function insertPersons(tx: Tx, persons: RestrictedPerson[]): Promise<void> {
  await sql`
    insert into restricted_persons (fingerprint, name, name_key, birthday, id_number_hash, reference)
    select * from unnest(
      ${column(persons, "fingerprint")}::text[],
      ${column(persons, "name")}::text[],
      ${column(persons, "nameKey")}::text[],
      ${column(persons, "birthday")}::date[],
      ${column(persons, "idNumberHash")}::text[],
      ${column(persons, "reference")}::text[]
    )
    on conflict (fingerprint) do update set name = excluded.name, reference = excluded.reference
  `.execute(tx);
}

export async function summariseList(db: Sql): Promise<ReplyOf<typeof readRestrictedList>> {
  const imports = db.selectFrom("restrictedImports").selectAll().orderBy("id", "desc");
  const last = await imports.limit(1).executeTakeFirst();
  return {
    persons: await countListed(db),
    lastImport: last ? { ...last, importedAt: last.importedAt.toISOString() } : null,
  };
}
