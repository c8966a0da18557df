import { isDeepStrictEqual } from "node:util";
import { type ColumnType, type Generated, type Selectable, sql } from "kysely";
import type { HandResult } from "#contract/dealt-hand";
import type { Move as TongitsMove } from "#maths/games/tongits/moves";
import { toDecimal } from "#maths/money";
import type { Move } from "#maths/poker/betting";
import type { HandKindId, PokerId } from "#maths/poker/games";
import type { HandSeeds } from "#maths/poker/seeds";
import { type Book, openPool } from "#modules/base/ledger";
import type { Json, Sql, Tables, Tx, WithDefaults } from "#platform/database/sql";
import type { Keyring } from "#platform/keyring";
import { sealNewDeck } from "./sealed-deck.ts";

declare module "#platform/database/sql" {
  interface Tables {
    pokerTables: WithDefaults<Terms, "kind"> & {
      id: Generated<bigint>;
      ownerId: bigint | null;
      version: Generated<number>;
      handId: bigint | null;
      bigBlindPosition: Generated<number>;
      lastWinnerPosition: Generated<number>;
      /** The first hand whose antes are in the pot. */
      potHandId: bigint | null;
      sealedNextDeck: string;
      dueAt: Date | null;
    };
    pokerSeats: WithDefaults<
      Omit<Seat, "chips">,
      | "status"
      | "name"
      | "isFromWallet"
      | "owesBlind"
      | "antes"
      | "hands"
      | "bought"
      | "wagered"
      | "net"
      | "rake"
    >;
    pokerHands: {
      id: Generated<bigint>;
      tableId: bigint;
      book: Book;
      kind: Generated<HandKindId>;
      sealedDeck: string;
      seeds: ColumnType<HandSeeds, string | undefined, string>;
      isDealt: Generated<boolean>;
      setup: Json<StoredSetup>;
      moves: Json<StoredMove[]>;
      result: Json<HandResult | null> | null;
      pot: Generated<bigint>;
      rake: Generated<bigint>;
      startedAt: Date;
      endedAt: Date | null;
    };
    pokerHandPlayers: { memberId: bigint; handId: bigint; net: bigint; rake: bigint };
  }
}

export interface Terms {
  kind: HandKindId;
  name: string;
  seatCount: number;
  smallBlind: bigint;
  bigBlind: bigint;
  minBuyIn: bigint;
  maxBuyIn: bigint;
  rakeBasisPoints: number;
  rakeCap: bigint;
  turnSeconds: number;
  isOpen: boolean;
}

export interface Seat {
  tableId: bigint;
  position: number;
  poolId: bigint;
  /** The balance of the seat's pool. */
  chips: bigint;
  /** The part of the chips that is in the pot of antes. */
  antes: bigint;
  status: "empty" | "playing" | "sittingOut" | "leaving";
  /** Null for a bot. */
  memberId: bigint | null;
  sessionId: bigint | null;
  name: string;
  isFromWallet: boolean;
  owesBlind: boolean;
  /** For the table's next deck. */
  pledge: string | null;
  idleSince: Date | null;
  hands: number;
  bought: bigint;
  wagered: bigint;
  net: bigint;
  rake: bigint;
}

export interface StoredSetup {
  smallBlind: string;
  bigBlind: string;
  isSmallBlindDead?: boolean;
  /** What each player had in the pot of antes before this hand. */
  antes?: string;
  players: {
    position: number;
    memberId: string | null;
    name: string;
    stack: string;
    owesBlind: boolean;
  }[];
}

export interface HoldemMove {
  kind: Move["kind"];
  to?: string;
}

export type AnyMove = HoldemMove | TongitsMove;
export type StoredMove = AnyMove & { player: number };

export type TableRow = Selectable<Tables["pokerTables"]>;
export type HandRow = Selectable<Tables["pokerHands"]>;

/** A table with all that is on it. */
export interface Table extends TableRow {
  seats: Seat[];
  hand: HandRow | undefined;
}

const MOST_SEATS = 6;

export const VACANT = {
  status: "empty",
  memberId: null,
  sessionId: null,
  name: "",
  isFromWallet: false,
  owesBlind: false,
  pledge: null,
  idleSince: null,
  antes: 0n,
  hands: 0,
  bought: 0n,
  wagered: 0n,
  net: 0n,
  rake: 0n,
} as const;

export function bookOf({ ownerId }: Pick<TableRow, "ownerId">): Book {
  return ownerId === null ? "real" : "trial";
}

export function gameIdOf({ kind, ownerId, seatCount }: TableRow): PokerId {
  if (ownerId !== null) return `${kind}-practice`;
  return seatCount === 2 ? "holdem-heads-up" : kind;
}

export function seatOf({ seats }: Table, memberId: bigint): Seat | undefined {
  return seats.find((seat) => seat.memberId === memberId);
}

export function runningHand({ hand }: Table): HandRow | undefined {
  return hand?.endedAt === null ? hand : undefined;
}

export function freeChipsOf({ chips, antes }: Seat): bigint {
  return chips - antes;
}

/** The member's place among the hand's players, or −1. */
export function placeIn({ setup }: HandRow, memberId: bigint): number {
  return setup.players.findIndex((player) => player.memberId === String(memberId));
}

export function playerOf({
  position,
  memberId,
  name,
  chips,
}: Seat): StoredSetup["players"][number] {
  const id = memberId === null ? null : String(memberId);
  return { position, memberId: id, name, stack: toDecimal(chips), owesBlind: false };
}

export function seatAt({ seats }: Table, { id, setup }: HandRow, place: number): Seat {
  const seat = seats[setup.players[place]?.position ?? -1];
  if (!seat) throw new Error(`The hand ${id} has no seat for its player ${place}`);
  return seat;
}

/** Every table gets six seats, of which the first `seatCount` are used. */
export async function insertTable(
  tx: Tx,
  keyring: Keyring,
  terms: Terms & { ownerId: bigint | null },
): Promise<bigint> {
  const { id: tableId } = await tx
    .insertInto("pokerTables")
    .values({ ...terms, sealedNextDeck: sealNewDeck(keyring) })
    .returning("id")
    .executeTakeFirstOrThrow();
  const seats = [];
  for (let position = 0; position < MOST_SEATS; position += 1) {
    const poolId = await openPool(tx, `poker seat ${tableId}.${position}`, bookOf(terms));
    seats.push({ ...VACANT, tableId, position, poolId });
  }
  await tx.insertInto("pokerSeats").values(seats).execute();
  return tableId;
}

/** A table's lock comes before any wallet's, and covers its seats, their pools and its hand. */
export async function lockTables(tx: Tx, ids: bigint[]): Promise<void> {
  await sql`
    select from poker_tables where id = any(${ids}::bigint[])
    order by id for no key update`.execute(tx);
}

export function findTableRow(db: Sql, id: bigint): Promise<TableRow | undefined> {
  return db.selectFrom("pokerTables").selectAll().where("id", "=", id).executeTakeFirst();
}

/** Writes what play has changed. `before` is a copy of the seats as they were loaded. */
export async function saveTable(tx: Tx, table: Table, before: Seat[]): Promise<void> {
  const { id, hand, bigBlindPosition, lastWinnerPosition, potHandId, sealedNextDeck, dueAt } =
    table;
  await tx
    .updateTable("pokerTables")
    .set({
      handId: hand?.id ?? null,
      bigBlindPosition,
      lastWinnerPosition,
      potHandId,
      sealedNextDeck,
      dueAt,
    })
    .where("id", "=", id)
    .execute();
  const changed = table.seats.filter((seat, index) => !isDeepStrictEqual(seat, before[index]));
  for (const { chips: _, tableId, position, poolId: __, ...occupant } of changed) {
    await tx
      .updateTable("pokerSeats")
      .set(occupant)
      .where((where) => where.and({ tableId, position }))
      .execute();
  }
}
