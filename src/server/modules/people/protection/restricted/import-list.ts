import { sql } from "kysely";
import type {
  ImportOptions,
  ListReport,
  readRestrictedList,
  ScreeningList,
} from "#contract/admin/protection";
import type { ReplyOf } from "#contract/endpoint";
import { type Author, recordChange } from "#modules/base/audit";
import { readIdNumberKeys } from "#modules/people/members";
import { dayOf } from "#platform/calendar";
import { column, inTransaction, type Sql, type Tx, takeTurns } from "#platform/database/sql";
import type { RawReply } from "#platform/http/call";
import { csvReply } from "#platform/http/csv-reply";
import { inTurns } from "#platform/in-turns";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { unpack } from "#platform/sheets/parcels";
import { readOffThread } from "#platform/sheets/read-off-thread";
import { refuse } from "../refusals.ts";
import type { ListTask, ReadList } from "./list-worker.ts";
import { screenMembers } from "./screen-members.ts";
import type { IdForm, RestrictedPerson } from "./store.ts";

async function countListed(db: Sql, list: ScreeningList, fingerprints?: string[]): Promise<number> {
  let listed = db
    .selectFrom("restrictedPersons")
    .select(sql<number>`count(*)::integer`.as("count"))
    .where("list", "=", list);
  if (fingerprints) listed = listed.where(sql<boolean>`fingerprint = any(${fingerprints}::text[])`);
  return (await listed.executeTakeFirstOrThrow()).count;
}

async function withList<Result>(
  platform: Platform,
  file: Uint8Array,
  options: ImportOptions,
  use: (list: ReadList) => Promise<Result | Refusal>,
): Promise<Result | Refusal> {
  const today = dayOf(platform.clock.now(), platform.config.timeZone);
  const task: ListTask = { file, options, today, idKeys: await readIdNumberKeys(platform) };
  return readOffThread("modules/people/protection/restricted/list-worker", task, use);
}

export function checkList(
  platform: Platform,
  file: Uint8Array,
  options: ImportOptions,
): Promise<ListReport | Refusal> {
  return withList(platform, file, options, async ({ report, persons }) => {
    let kept = 0;
    for await (const parcel of inTurns(persons)) {
      kept += await countListed(platform.db, options.list, column(unpack(parcel), "fingerprint"));
    }
    const listed = await countListed(platform.db, options.list);
    const removed = options.mode === "replace" ? listed - kept : 0;
    return { ...report, added: report.persons - kept, removed };
  });
}

/** No import lifts a block: only a person who reviews the match does. */
export function importList(
  platform: Platform,
  author: Author,
  file: Uint8Array,
  options: ImportOptions,
): Promise<{ persons: number; newMatches: number } | Refusal> {
  return withList(platform, file, options, async (list) => {
    const [problem] = list.report.problems;
    if (problem) return refuse("list_has_problems", problem);
    if (list.report.persons === 0) return refuse("list_empty");

    return inTransaction(platform.patientDb, async (tx) => {
      await takeTurns(tx, "restricted persons");
      const before = { persons: await countListed(tx, options.list) };
      await storeList(tx, list, options);
      const after = {
        persons: await countListed(tx, options.list),
        newMatches: await screenMembers(platform, tx),
      };
      await tx
        .insertInto("restrictedImports")
        .values({
          list: options.list,
          persons: after.persons,
          importedAt: author.now,
          importedBy: author.username,
        })
        .execute();
      const change = { subject: `${options.list} persons`, before, after };
      await recordChange(tx, author, { action: `restricted.${options.mode}`, ...change });
      return after;
    });
  });
}

async function storeList(tx: Tx, list: ReadList, options: ImportOptions): Promise<void> {
  if (options.mode === "replace") {
    await tx.deleteFrom("restrictedPersons").where("list", "=", options.list).execute();
    await sql`
      delete from restricted_id_forms
      where not exists (select from restricted_persons where id_number_hash = listed_hash)`.execute(
      tx,
    );
  }
  for await (const parcel of inTurns(list.persons)) await insertPersons(tx, unpack(parcel));
  for await (const parcel of inTurns(list.idForms)) await insertIdForms(tx, unpack(parcel));
  // Screening follows at once, and would be planned for the list as it was.
  await sql`analyze restricted_persons, restricted_id_forms`.execute(tx);
}

async function insertPersons(tx: Tx, persons: RestrictedPerson[]): Promise<void> {
  await sql`
    insert into restricted_persons
      (list, fingerprint, name, name_key, name_pairs, birthday, partial_birthday, id_number_hash,
        reference)
    select * from json_to_recordset(${JSON.stringify(persons)}::text::json) as given (
      list text, fingerprint text, name text, "nameKey" text, "namePairs" text[], birthday date,
      "partialBirthday" text, "idNumberHash" text, reference text
    )
    on conflict (fingerprint) do update
    set name = excluded.name, name_pairs = excluded.name_pairs, reference = excluded.reference
  `.execute(tx);
}

async function insertIdForms(tx: Tx, forms: IdForm[]): Promise<void> {
  await sql`
    insert into restricted_id_forms (listed_hash, other_hash)
    select * from unnest(${column(forms, "listedHash")}::text[], ${column(forms, "otherHash")}::text[])
    on conflict do nothing`.execute(tx);
}

export function sampleList(): RawReply {
  return csvReply(
    "restricted-persons-sample.csv",
    ["Name", "Date of birth", "ID number", "Reference"],
    [
      ["Halimbawa, Ma. Niña S.", "1975-04-13", "03-0000000-1", "Case 1"],
      ["Juan Halimbawa Jr.", "1968", "", "Case 2"],
    ],
  );
}

export async function summariseList(
  db: Sql,
  list: ScreeningList,
): Promise<ReplyOf<typeof readRestrictedList>> {
  const imports = db.selectFrom("restrictedImports").selectAll().orderBy("id", "desc");
  const last = await imports.where("list", "=", list).limit(1).executeTakeFirst();
  return {
    persons: await countListed(db, list),
    lastImport: last ? { ...last, importedAt: last.importedAt.toISOString() } : null,
  };
}
