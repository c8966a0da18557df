import { sql } from "kysely";
import type { ImportReport } from "#contract/admin/catalog";
import type { SheetOptions } from "#contract/admin/imports";
import { type Author, recordChange } from "#modules/base/audit";
import { announceSiteChange } from "#modules/base/settings";
import { inGroups, type Sql, type Tx } from "#platform/database/sql";
import { inTurns } from "#platform/in-turns";
import type { Platform } from "#platform/platform";
import { defineRefusals, isRefusal, type Refusal } from "#platform/refusal";
import { withTable } from "#platform/sheets/read-off-thread";
import type { Table } from "#platform/sheets/read-table";
import { hashToken } from "#platform/tokens";
import { changedFields, EDITABLE_FIELDS, lockCatalog, showFields } from "./game-rules.ts";
import { cellReaders, gameSheet, type SheetColumn } from "./game-sheet.ts";
import { changeCatalog } from "./kept-lists.ts";
import {
  type ImportPlan,
  type PlannedChange,
  planImport,
  type ShelvedGame,
} from "./plan-import.ts";
import { categoryOfGame } from "./store.ts";

const MOST_LISTED = 500;
const MOST_GAMES = 50_000;
const ROWS_PER_STATEMENT = 250;

const refuse = defineRefusals({
  import_has_problems: {
    status: 422,
    field: "file",
    message: "Nothing was imported. Bad rows: {count}. The first is row {row}: {problem}",
  },
  import_outdated: {
    status: 409,
    message: "The catalogue has changed since this file was checked. Check it again.",
  },
  catalog_full: { status: 422, message: "The catalogue holds at most {limit} games." },
});

export function checkImport(
  platform: Platform,
  file: Uint8Array,
  options: SheetOptions,
): Promise<ImportReport | Refusal> {
  return withTable(file, gameSheet, options, async (table) => {
    const compared = await compare(platform, platform.db, table);
    return isRefusal(compared) ? compared : compared.report;
  });
}

async function compare(
  platform: Platform,
  db: Sql,
  table: Table<SheetColumn>,
): Promise<{ plan: ImportPlan; report: ImportReport } | Refusal> {
  const { count, lastPosition } = await db
    .selectFrom("games")
    .select([
      sql<number>`count(*)::integer`.as("count"),
      sql<number>`coalesce(max(sort_order), 0)`.as("lastPosition"),
    ])
    .executeTakeFirstOrThrow();
  const games = await findGames(db, table);
  const vendors = await db.selectFrom("vendors").selectAll().execute();
  const readers = cellReaders(platform.config.currency, vendors);
  const plan = await planImport(table.rows, { games, lastPosition }, readers);
  const report = reportOn(plan, table);
  const isFull = report.added > 0 && count + report.added > MOST_GAMES;
  return isFull ? refuse("catalog_full", { limit: MOST_GAMES }) : { plan, report };
}

async function findGames(db: Sql, { rows }: Table<SheetColumn>): Promise<ShelvedGame[]> {
  const games: ShelvedGame[] = [];
  for await (const group of inTurns(inGroups(rows, ROWS_PER_STATEMENT))) {
    const ids = group.map(({ cells }) => cells.gameId?.toLowerCase() ?? "");
    const named = db
      .selectFrom("games")
      .innerJoin("vendors", "vendors.code", "games.vendorCode")
      .selectAll("games")
      .select(categoryOfGame.as("category"))
      .where(sql<boolean>`lower(game_id) = any(${ids}::text[])`);
    games.push(...(await named.execute()));
  }
  return games;
}

function reportOn(plan: ImportPlan, { ignoredColumns, outline }: Table<SheetColumn>): ImportReport {
  const changes = plan.changes.map(({ row, after, details }) => ({
    row,
    gameId: after.gameId,
    details,
  }));
  const changed = plan.changes.filter(({ before }) => before).length;
  return {
    applied: false,
    fingerprint: hashToken(JSON.stringify(changes.map(({ gameId, details }) => [gameId, details]))),
    added: changes.length - changed,
    changed,
    unchanged: plan.unchanged,
    problemCount: plan.problems.length,
    ignoredColumns,
    outline,
    changes: changes.slice(0, MOST_LISTED),
    problems: plan.problems.slice(0, MOST_LISTED),
  };
}

export function applyImport(
  platform: Platform,
  author: Author,
  file: Uint8Array,
  { fingerprint, ...options }: SheetOptions & { fingerprint?: string },
): Promise<ImportReport | Refusal> {
  return withTable(file, gameSheet, options, (table) =>
    saveTable(platform, author, table, fingerprint),
  );
}

function saveTable(
  platform: Platform,
  author: Author,
  table: Table<SheetColumn>,
  fingerprint?: string,
): Promise<ImportReport | Refusal> {
  return changeCatalog(platform, platform.patientDb, async (tx) => {
    await lockCatalog(tx);
    const checked = await compare(platform, tx, table);
    if (isRefusal(checked)) return checked;
    const { plan, report } = checked;
    const [first] = plan.problems;
    if (first) {
      const count = report.problemCount;
      return refuse("import_has_problems", { count, row: first.row, problem: first.message });
    }
    if (plan.changes.length === 0) return { ...report, applied: true };
    if (fingerprint && fingerprint !== report.fingerprint) return refuse("import_outdated");

    for await (const group of inTurns(inGroups(plan.changes, ROWS_PER_STATEMENT))) {
      await writeGames(tx, author, group);
    }
    await announceSiteChange(platform, tx);
    return { ...report, applied: true };
  });
}

async function writeGames(tx: Tx, author: Author, changes: PlannedChange[]): Promise<void> {
  const rows = changes.map(({ before, after }) => {
    const { gameId, vendorCode, gameType, name, iconUrl, minStake, maxStake } = after;
    const listing = { gameId, vendorCode, gameType, name, iconUrl, minStake, maxStake };
    const state = { hot: after.hot, enabled: after.enabled, sortOrder: after.sortOrder };
    return { ...listing, ...state, classify: "", launchable: before?.launchable ?? false };
  });
  const imported = EDITABLE_FIELDS.map((field) => [field, sql.ref(`excluded.${field}`)]);
  await tx
    .insertInto("games")
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .column("gameId")
        .doUpdateSet({ ...Object.fromEntries(imported), version: sql`games.version + 1` }),
    )
    .execute();
  await recordChange(tx, author, {
    action: "games.import",
    subject: "catalogue",
    before: valuesOn("before", changes),
    after: valuesOn("after", changes),
  });
}

/** What changes, by game id. */
function valuesOn(side: "before" | "after", changes: PlannedChange[]): object {
  const entries = changes.map((change) => {
    const game = change[side];
    const fields = change.before ? changedFields(change.before, change.after) : EDITABLE_FIELDS;
    return [change.after.gameId, game ? showFields(game, fields) : null];
  });
  return Object.fromEntries(entries);
}
