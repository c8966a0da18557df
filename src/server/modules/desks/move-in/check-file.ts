import { sql } from "kysely";
import type { CheckedFile, PlayerFileOptions } from "#contract/admin/player-imports";
import { toDecimal } from "#maths/money";
import type { Author } from "#modules/base/audit";
import { DAY, shifted } from "#platform/clock";
import { inTransaction, type Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { withRows } from "#platform/sheets/read-off-thread";
import type { OpenTable } from "#platform/sheets/read-table";
import { findEveryClash, isAlreadyThere } from "./find-clashes.ts";
import { type Column, playerSheet } from "./player-sheet.ts";
import { readImport } from "./read-imports.ts";
import { refuse } from "./refusals.ts";
import { stageRows } from "./stage-rows.ts";
import { deleteRows, findImport, lockImports, updateImport } from "./store.ts";

/** A title's note in brackets is otherwise passed over. */
const OTHER_UNIT = /cent|thousand|million|000|\b(?:php|usdt?|eur|thb|myr|cny|vnd|idr)\b|[$€]/gi;

/** The dry run. It keeps the rows, so that what is approved is what was checked. */
export async function checkFile(
  platform: Platform,
  author: Author,
  file: Blob,
  options: PlayerFileOptions,
): Promise<CheckedFile | Refusal> {
  const { db } = platform;
  await forgetChecks(platform, author);
  return withRows(file, playerSheet, options, async (table) => {
    const otherUnit = checkUnit(platform, table);
    if (otherUnit) return otherUnit;
    const started = { fileName: options.fileName, startedBy: author.username };
    const { id } = await db
      .insertInto("playerImports")
      .values({ ...started, state: "reading", changedAt: author.now })
      .returning("id")
      .executeTakeFirstOrThrow();
    try {
      await examine(platform, id, table, options);
    } catch (error) {
      await discardCheck(platform, id);
      throw error;
    }
    const detail = await readImport(platform, id);
    const { ignoredColumns, outline } = table;
    return isRefusal(detail) ? detail : { ...detail, ignoredColumns, outline };
  });
}

function checkUnit({ config }: Platform, { titles }: OpenTable<Column>): Refusal | undefined {
  const { currency } = config;
  const title = titles.balance ?? "";
  const isOther = title.match(OTHER_UNIT)?.some((unit) => unit.toUpperCase() !== currency);
  return isOther ? refuse("import_other_unit", { title, currency }) : undefined;
}

async function examine(
  platform: Platform,
  id: bigint,
  table: OpenTable<Column>,
  { dateOrder }: PlayerFileOptions,
): Promise<void> {
  const { patientDb: db } = platform;
  const { counts, digest } = await stageRows(platform, id, table, dateOrder);
  await findEveryClash(platform, db, id);
  const { problemCount, balances, ...summed } = await sumRows(db, id);
  const totals = JSON.stringify({ ...counts, ...summed, balances: toDecimal(BigInt(balances)) });
  await updateImport(db, id, { state: "checked", digest, totals, problemCount });
}

function sumRows(db: Sql, importId: bigint) {
  const countWhere = (condition: unknown) =>
    sql<number>`(count(*) filter (where ${condition}))::integer`;
  return db
    .selectFrom("importRows as staged")
    .select([
      sql<string>`coalesce(sum(balance), 0)::text`.as("balances"),
      countWhere(sql`is_agent`).as("agents"),
      countWhere(isAlreadyThere).as("alreadyThere"),
      countWhere(sql`problems <> '{}'`).as("problemCount"),
    ])
    .where("importId", "=", importId)
    .executeTakeFirstOrThrow();
}

/** Deletes a file that was only checked. One that has been proposed meanwhile stays. */
export function discardCheck({ patientDb }: Platform, id: bigint): Promise<void> {
  return inTransaction(patientDb, async (tx) => {
    await lockImports(tx);
    const { state } = (await findImport(tx, id)) ?? {};
    if (state !== "reading" && state !== "checked") return;
    await deleteRows(tx, id);
    await tx.deleteFrom("playerImports").where("id", "=", id).execute();
  });
}

/** A check is kept for a day, or until its author makes another. */
export async function forgetChecks(platform: Platform, author?: Author): Promise<void> {
  const stale = await platform.db
    .selectFrom("playerImports")
    .select("id")
    .where("state", "in", ["reading", "checked"])
    .where((where) =>
      where.or([
        where("changedAt", "<", shifted(platform.clock.now(), -DAY)),
        where.and({ state: "checked", startedBy: author?.username ?? "" }),
      ]),
    )
    .execute();
  for (const { id } of stale) await discardCheck(platform, id);
}
