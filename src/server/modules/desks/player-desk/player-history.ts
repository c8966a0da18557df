import { sql } from "kysely";
import type * as contract from "#contract/admin/players";
import type { ReplyOf } from "#contract/endpoint";
import { toDecimal } from "#maths/money";
import { newestFirst, type Paging, toPage } from "#platform/database/pages";
import type { Sql } from "#platform/database/sql";

export interface HistoryRequest extends Paging {
  db: Sql;
  memberId: bigint;
}

function dated<Row extends { id: bigint; at: Date }>(
  row: Row,
): Omit<Row, "id" | "at"> & { id: string; at: string } {
  return { ...row, id: String(row.id), at: row.at.toISOString() };
}

export async function listLedger({
  db,
  memberId,
  cursor,
  limit,
}: HistoryRequest): Promise<ReplyOf<typeof contract.listPlayerLedger>> {
  const rows = await db
    .selectFrom("entries")
    .innerJoin("transfers", "transfers.id", "entries.transferId")
    .select([
      "entries.id",
      "createdAt as at",
      "kind",
      "reference",
      "account",
      "amount",
      "balanceAfter",
      "reason",
      "author",
    ])
    .where("memberId", "=", memberId)
    .$call(newestFirst({ cursor, limit }, "entries.id"))
    .execute();
  return toPage(rows, limit, (row) => ({
    ...dated(row),
    amount: toDecimal(row.amount),
    balanceAfter: toDecimal(row.balanceAfter ?? 0n),
    note: row.reason ? `${row.reason} (${row.author})` : "",
  }));
}

export async function listBets({
  db,
  memberId,
  cursor,
  limit,
  round,
}: HistoryRequest & { round?: string }): Promise<ReplyOf<typeof contract.listPlayerBets>> {
  const rows = await db
    .selectFrom("rounds")
    .innerJoin("games", "games.gameId", "rounds.gameId")
    .select([
      "rounds.id",
      "placedAt as at",
      "name as gameName",
      "status",
      "stake",
      "payout",
      "nonce",
    ])
    .where("memberId", "=", memberId)
    .where((where) => where.and(round ? [where("rounds.id", "=", BigInt(round))] : []))
    .$call(newestFirst({ cursor: round ? undefined : cursor, limit }, "rounds.id"))
    .execute();
  return toPage(rows, limit, (row) => ({
    ...dated(row),
    stake: toDecimal(row.stake),
    payout: toDecimal(row.payout),
  }));
}

export async function listLogins({
  db,
  memberId,
  cursor,
  limit,
}: HistoryRequest): Promise<ReplyOf<typeof contract.listPlayerLogins>> {
  const rows = await db
    .selectFrom("loginAttempts")
    .select(["id", "createdAt as at", "method", "result", "address", "deviceId"])
    .where("memberId", "=", memberId)
    .$call(newestFirst({ cursor, limit }))
    .execute();
  return toPage(rows, limit, dated);
}

export async function listDevices({
  db,
  memberId,
  cursor,
  limit,
}: HistoryRequest): Promise<ReplyOf<typeof contract.listPlayerDevices>> {
  const latestOfEach = db
    .selectFrom("loginAttempts")
    .distinctOn("deviceId")
    .select(["id", "createdAt as at", "deviceId", "userAgent", "address"])
    .select(sql<number>`(count(*) over (partition by device_id))::integer`.as("logins"))
    .where("memberId", "=", memberId)
    .where("result", "=", "success")
    .orderBy("deviceId")
    .orderBy("id", "desc");
  const rows = await db
    .selectFrom(latestOfEach.as("devices"))
    .selectAll()
    .$call(newestFirst({ cursor, limit }))
    .execute();
  return toPage(rows, limit, dated);
}

export async function listNotes({
  db,
  memberId,
  cursor,
  limit,
}: HistoryRequest): Promise<ReplyOf<typeof contract.listPlayerNotes>> {
  const rows = await db
    .selectFrom("playerNotes")
    .select(["id", "writtenAt as at", "author", "text"])
    .where("memberId", "=", memberId)
    .$call(newestFirst({ cursor, limit }))
    .execute();
  return toPage(rows, limit, dated);
}
