import { createHash } from "node:crypto";
import { sql } from "kysely";
import type { DateOrder } from "#contract/admin/imports";
import type { FileTotals } from "#contract/admin/player-imports";
import { foldIdNumber } from "#maths/id-numbers";
import { oldHashKeeper, readIdNumberKeys } from "#modules/people/members";
import { dayOf } from "#platform/calendar";
import type { Sql } from "#platform/database/sql";
import { hashWith } from "#platform/keyed-digests";
import { keyedHasher } from "#platform/keyed-hashes";
import type { Platform } from "#platform/platform";
import { orderShownBy, settleDateOrder } from "#platform/sheets/dates";
import type { OpenTable } from "#platform/sheets/read-table";
import { type Column, DATE_COLUMNS } from "./player-sheet.ts";
import { isStillVerified } from "./read-old-identity.ts";
import { readOldPlayer, runningBreakOf } from "./read-old-player.ts";
import { RowReader } from "./row-reader.ts";

type Counts = Pick<FileTotals, "players" | "onBreak" | "verified" | "withoutPassword">;

const ROWS_AT_ONCE = 250;

/** Stores every row with its own problems, a few at a time, so that memory does not follow the file. */
export async function stageRows(
  platform: Platform,
  importId: bigint,
  table: OpenTable<Column>,
  chosenOrder: DateOrder | undefined,
): Promise<{ counts: Counts; digest: string }> {
  const { db, keyring, clock, config } = platform;
  const now = clock.now();
  const dateOrder = chosenOrder ?? (await findDateOrder(table));
  const file = { platform, today: dayOf(now, config.timeZone), dateOrder };
  const keepHash = await oldHashKeeper(platform);
  const fingerprintOf = await keyedHasher(platform, "imported-row-key");
  const idKeys = await readIdNumberKeys(platform);

  const counts = { players: 0, onBreak: 0, verified: 0, withoutPassword: 0 };
  const digest = createHash("sha256");
  const waiting: object[] = [];
  for await (const row of table.everyRow()) {
    const reader = new RowReader(file, row);
    const player = readOldPlayer(reader, keepHash);
    const text = JSON.stringify(player);
    const fingerprint = fingerprintOf(text);
    const isOnBreak = runningBreakOf(player, now) !== undefined;
    digest.update(fingerprint);
    counts.players += 1;
    counts.onBreak += Number(isOnBreak);
    counts.verified += Number(isStillVerified(player, file.today));
    counts.withoutPassword += Number(!player.passwordHash);

    waiting.push({
      place: row.number,
      username: player.username || null,
      old_id: player.oldId,
      mobile_num: player.mobileNum,
      is_mobile_verified: player.isMobileVerified,
      id_number_hash: player.idNumber && hashWith(idKeys, foldIdNumber(player.idNumber)),
      is_on_break: isOnBreak,
      upline: player.upline,
      is_agent: player.isAgent,
      rates: player.rates,
      balance: player.balance,
      fingerprint,
      problems: reader.problems,
      sealed_player: keyring.seal(text),
      import_id: String(importId),
    });
    if (waiting.length === ROWS_AT_ONCE) await insertRows(db, waiting.splice(0));
  }
  await insertRows(db, waiting);
  return { counts, digest: digest.digest("base64url") };
}

/** One export writes all its dates alike, so any column can settle the order for the others. */
async function findDateOrder(table: OpenTable<Column>): Promise<DateOrder | undefined> {
  const shown = new Set<DateOrder | undefined>();
  for await (const { cells } of table.everyRow()) {
    for (const name of DATE_COLUMNS) shown.add(cells[name] ? orderShownBy(cells[name]) : undefined);
  }
  return settleDateOrder(shown, table.titles.birthday);
}

async function insertRows(db: Sql, rows: object[]): Promise<void> {
  await sql`
    insert into import_rows
    select * from json_populate_recordset(null::import_rows, ${JSON.stringify(rows)}::text::json)
  `.execute(db);
}
