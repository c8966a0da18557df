import { type PokerTable, type TableView, viewPokerTable } from "#contract/poker";
import { toDecimal } from "#maths/money";
import { pledgesOf } from "#maths/poker/seeds";
import { readWallet, readWallets, type Wallet } from "#modules/base/ledger";
import type { Watcher } from "#modules/people/members";
import { column, type Sql } from "#platform/database/sql";
import type { Keyring } from "#platform/keyring";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { handKinds, showHand } from "./hand.ts";
import { loadTable } from "./load-table.ts";
import { refuse } from "./refusals.ts";
import { isDue, runTable } from "./run-table.ts";
import { openDeck } from "./sealed-deck.ts";
import {
  bookOf,
  gameIdOf,
  placeIn,
  type Seat,
  seatOf,
  type Table,
  type TableRow,
} from "./store.ts";

interface Admission {
  table: Table;
  isFromWallet: boolean;
}

/** A cash table admits real accounts, and a practice table only its owner. */
export async function admitTo(
  db: Sql,
  memberId: bigint,
  table: Table | undefined,
): Promise<Admission | Refusal> {
  return admit(await readWallet(db, memberId), table);
}

function admit({ memberId, book }: Wallet, table: Table | undefined): Admission | Refusal {
  if (!table || (table.ownerId ?? memberId) !== memberId) return refuse("poker_table_not_found");
  const isFromWallet = book === bookOf(table);
  if (table.ownerId === null && !isFromWallet) return refuse("poker_needs_real_account");
  return { table, isFromWallet };
}

/** Each watcher's own view, from one read. */
export async function viewForWatchers(
  platform: Platform,
  tableId: string,
  watchers: Watcher[],
): Promise<(TableView | undefined)[]> {
  const walletOf = await readWallets(platform.db, column(watchers, "id"));
  const table = await loadTable(platform.db, BigInt(tableId));
  return watchers.map(({ id }) => {
    const admission = admit(walletOf(id), table);
    if (isRefusal(admission)) return undefined;
    return viewPokerTable.reply.parse(present(platform, admission, id));
  });
}

export async function viewTable(
  platform: Platform,
  memberId: bigint,
  tableId: string,
): Promise<TableView | Refusal> {
  const { db } = platform;
  const read = async (): Promise<Admission | Refusal> =>
    admitTo(db, memberId, await loadTable(db, BigInt(tableId)));
  let admission = await read();
  if (!isRefusal(admission) && isDue(admission.table, platform.clock.now())) {
    await runTable(platform, admission.table.id);
    admission = await read();
  }
  return isRefusal(admission) ? admission : present(platform, admission, memberId);
}

function present({ clock, keyring }: Platform, admission: Admission, memberId: bigint): TableView {
  const { table, isFromWallet } = admission;
  return {
    serverTime: clock.now().toISOString(),
    table: presentTable(table),
    seats: table.seats.flatMap(presentSeat),
    myPosition: seatOf(table, memberId)?.position ?? null,
    isFromWallet,
    ...showHand(keyring, table.hand, memberId),
    dueAt: table.dueAt?.toISOString() ?? null,
    nextDeckHash: openDeck(keyring, table.sealedNextDeck).hash,
    myPledge: seatOf(table, memberId)?.pledge ?? null,
    shuffle: presentShuffle(keyring, table, memberId),
  };
}

function presentShuffle(keyring: Keyring, { hand }: Table, memberId: bigint): TableView["shuffle"] {
  if (!hand || hand.isDealt) return null;
  return {
    handId: String(hand.id),
    deckHash: openDeck(keyring, hand.sealedDeck).hash,
    pledges: pledgesOf(hand.seeds),
    isWaitingForMe: hand.seeds[placeIn(hand, memberId)]?.seed === null,
  };
}

/** Nothing for an empty seat. */
export function presentSeat(seat: Seat): TableView["seats"] {
  const { position, name, memberId, status } = seat;
  if (status === "empty") return [];
  const [chips, antes] = [toDecimal(seat.chips), toDecimal(seat.antes)];
  return [{ position, name, isBot: memberId === null, status, chips, antes }];
}

export function presentTable(table: TableRow): PokerTable {
  const { kind, name, seatCount, turnSeconds, isOpen } = table;
  return {
    id: String(table.id),
    gameId: gameIdOf(table),
    kind,
    name,
    seatCount,
    smallBlind: toDecimal(table.smallBlind),
    bigBlind: toDecimal(table.bigBlind),
    chipsToPlay: toDecimal(handKinds[kind].chipsToPlay(table)),
    minBuyIn: toDecimal(table.minBuyIn),
    maxBuyIn: toDecimal(table.maxBuyIn),
    rakePercent: table.rakeBasisPoints / 100,
    rakeCap: toDecimal(table.rakeCap),
    turnSeconds,
    isOpen,
  };
}
