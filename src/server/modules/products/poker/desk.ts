import { sql } from "kysely";
import type { z } from "zod";
import type * as contract from "#contract/admin/poker";
import type { ReplyOf } from "#contract/endpoint";
import { toDecimal } from "#maths/money";
import { newestFirst, toPage } from "#platform/database/pages";
import type { Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { showHand } from "./hand.ts";
import { refuse } from "./refusals.ts";
import type { HandRow } from "./store.ts";
import { presentSeat, presentTable } from "./view-table.ts";

type Players = contract.DeskHand["players"];

export async function listDeskTables(db: Sql): Promise<{ list: contract.DeskTable[] }> {
  const tables = await db
    .selectFrom("pokerTables")
    .selectAll()
    .where("ownerId", "is", null)
    .orderBy("bigBlind")
    .orderBy("name")
    .execute();
  const seats = await db
    .selectFrom("pokerSeats")
    .innerJoin("pools", "pools.id", "poolId")
    .innerJoin("members", "members.id", "memberId")
    .selectAll("pokerSeats")
    .select(["balance as chips", "publicId", "username"])
    .where("book", "=", "real")
    .orderBy("position")
    .execute();
  const seatsAt = (tableId: bigint): contract.DeskTable["seats"] =>
    seats
      .filter((seat) => seat.tableId === tableId)
      .flatMap(({ publicId, username, ...seat }) =>
        presentSeat(seat).map((shown) => ({
          ...shown,
          player: { id: publicId, username },
          bought: toDecimal(seat.bought),
          hands: seat.hands,
        })),
      );
  const list = tables.map((table) => ({
    ...presentTable(table),
    version: table.version,
    seats: seatsAt(table.id),
  }));
  return { list };
}

/** In the order of the hand's players. */
const playersOfHand = sql<Players>`(
  select json_agg(json_build_object('id', public_id, 'username', username) order by place)
  from json_array_elements(setup -> 'players') with ordinality as dealt (player, place)
  join members on members.id = (player ->> 'memberId')::bigint
)`;

function finishedHands(db: Sql) {
  return db
    .selectFrom("pokerHands")
    .innerJoin("pokerTables", "pokerTables.id", "tableId")
    .selectAll("pokerHands")
    .select(["name as tableName", playersOfHand.as("players")])
    .where("book", "=", "real")
    .where("endedAt", "is not", null);
}

function presentRow(row: HandRow & { tableName: string; players: Players }): contract.DeskHand {
  return {
    id: String(row.id),
    tableName: row.tableName,
    startedAt: row.startedAt.toISOString(),
    players: row.players,
    pot: toDecimal(row.pot),
    rake: toDecimal(row.rake),
    isVoid: row.result?.isVoid ?? false,
  };
}

export async function listDeskHands(
  db: Sql,
  { cursor, limit, tableId, username }: z.output<typeof contract.listDeskHands.query>,
): Promise<ReplyOf<typeof contract.listDeskHands>> {
  let hands = finishedHands(db);
  if (tableId) hands = hands.where("tableId", "=", BigInt(tableId));
  if (username) {
    const played = db
      .selectFrom("pokerHandPlayers")
      .innerJoin("members", "members.id", "memberId")
      .select("handId")
      .where("username", "=", username.toLowerCase());
    hands = hands.where("pokerHands.id", "in", played);
  }
  const rows = await hands.$call(newestFirst({ cursor, limit }, "pokerHands.id")).execute();
  return toPage(rows, limit, presentRow);
}

export async function readDeskHand(
  { db, keyring }: Platform,
  id: bigint,
): Promise<ReplyOf<typeof contract.readDeskHand> | Refusal> {
  const row = await finishedHands(db).where("pokerHands.id", "=", id).executeTakeFirst();
  if (!row) return refuse("poker_hand_not_found");
  const seeds = row.players.map((_, place) => {
    const own = row.seeds[place];
    if (!own) return "none";
    return own.seed === null ? "withheld" : "given";
  });
  return { ...presentRow(row), ...showHand(keyring, row, null), seeds };
}
