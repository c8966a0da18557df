import { sql } from "kysely";
import type { RowNote } from "#contract/admin/imports";
import type { ImportDetail, PlayerImport } from "#contract/admin/player-imports";
import { toDecimal } from "#maths/money";
import { everyItem, newestFirst, type Page, type Paging, toPage } from "#platform/database/pages";
import type { Sql } from "#platform/database/sql";
import type { RawReply } from "#platform/http/call";
import { csvReply } from "#platform/http/csv-reply";
import type { Keyring } from "#platform/keyring";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import type { OldPlayer } from "./read-old-player.ts";
import { refuse } from "./refusals.ts";
import { findImport, type StagedRow, type StoredImport } from "./store.ts";

const PROBLEMS_SHOWN = 200;
const PROBLEMS_A_PAGE = 1_000;
const SAMPLE_ROWS = 10;

export function presentImport(stored: StoredImport): PlayerImport {
  const { id, totals, players, balances, changedAt, digest: _digest, ...rest } = stored;
  return {
    ...rest,
    id: String(id),
    file: totals,
    site: { players, balances: toDecimal(balances) },
    changedAt: changedAt.toISOString(),
  };
}

export async function listImports(db: Sql, paging: Paging): Promise<Page<PlayerImport>> {
  const rows = await db
    .selectFrom("playerImports")
    .selectAll()
    .where("state", "not in", ["reading", "checked"])
    .$call(newestFirst(paging))
    .execute();
  return toPage(rows, paging.limit, presentImport);
}

export async function readImport(platform: Platform, id: bigint): Promise<ImportDetail | Refusal> {
  const { db } = platform;
  const stored = await findImport(db, id);
  if (!stored || stored.state === "reading") return refuse("import_not_found");
  const problems = stored.problemCount > 0 && (await problemsOf(db, id, { limit: PROBLEMS_SHOWN }));
  const isWaiting = stored.state === "checked" || stored.state === "waiting";
  return {
    ...presentImport(stored),
    problems: problems ? problems.list : [],
    sample: isWaiting ? await largestBalances(platform, id) : [],
  };
}

export function openPlayer(keyring: Keyring, row: Pick<StagedRow, "sealedPlayer">): OldPlayer {
  return JSON.parse(keyring.open(row.sealedPlayer).toString());
}

async function largestBalances(
  { db, keyring }: Platform,
  importId: bigint,
): Promise<ImportDetail["sample"]> {
  const rows = await db
    .selectFrom("importRows")
    .select(["place", "balance", "sealedPlayer"])
    .where("importId", "=", importId)
    .where(sql<boolean>`problems = '{}'`)
    .orderBy("balance", "desc")
    .orderBy("place")
    .limit(SAMPLE_ROWS)
    .execute();
  return rows.map((row) => {
    const { username, birthday, legalName, upline, excludedUntil } = openPlayer(keyring, row);
    return {
      row: row.place,
      username,
      birthday,
      balance: toDecimal(row.balance),
      legalName: legalName ?? null,
      upline: upline ?? null,
      excludedUntil: excludedUntil ?? null,
    };
  });
}

async function problemsOf(
  db: Sql,
  importId: bigint,
  { cursor, limit }: Paging,
): Promise<Page<RowNote>> {
  const rows = await db
    .selectFrom("importRows")
    .select([sql<bigint>`place::bigint`.as("id"), "problems"])
    .where("importId", "=", importId)
    .where("place", ">", Number(cursor ?? 0))
    .where(sql<boolean>`problems <> '{}'`)
    .orderBy("place")
    .limit(limit + 1)
    .execute();
  return toPage(rows, limit, ({ id, problems }) => ({
    row: Number(id),
    message: problems.join(" "),
  }));
}

export function everyProblem(db: Sql, importId: bigint): AsyncGenerator<RowNote> {
  return everyItem(PROBLEMS_A_PAGE, (paging) => problemsOf(db, importId, paging));
}

export function exportProblems(db: Sql, importId: bigint): RawReply {
  async function* rows(): AsyncGenerator<[number, string]> {
    for await (const { row, message } of everyProblem(db, importId)) yield [row, message];
  }
  return csvReply("import-problems.csv", ["Row", "Problem"], rows());
}
