import type { z } from "zod";
import type * as contract from "#contract/poker";
import { atLeastZero, type Money } from "#maths/money";
import { loadRetryKeys, memberCaller, type Retry, readAmount, retryOf } from "#modules/base/ledger";
import { type Bet, type Product, placeBet } from "#modules/betting/wagers";
import { type MemberCaller, maskName, readMember } from "#modules/people/members";
import { column, type Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { issueChips, withSeatPools } from "./chips.ts";
import { findLinkedIds } from "./linked.ts";
import { loadTable } from "./load-table.ts";
import { refuse } from "./refusals.ts";
import { guardOf, isOffered } from "./review-seats.ts";
import { changeTable, dealSoon, tellSeated, wakeAt } from "./run-table.ts";
import {
  freeChipsOf,
  gameIdOf,
  lockTables,
  type Seat,
  saveTable,
  seatOf,
  type Table,
} from "./store.ts";
import { admitTo } from "./view-table.ts";

export type Sitter = Pick<MemberCaller, "id"> & { sessionId: bigint | null };

interface Arrival {
  tableId: bigint;
  position: number | undefined;
  name: string;
  linkedIds: bigint[];
}

type BuyIn = Bet<Arrival>;

export async function buyIn(
  platform: Platform,
  { id: memberId, sessionId }: Sitter,
  order: z.output<typeof contract.buyIn.body>,
  retryKey: string,
): Promise<Refusal | undefined> {
  const { db } = platform;
  const { position } = order;
  const tableId = BigInt(order.tableId);
  const admission = await admitTo(db, memberId, await loadTable(db, tableId));
  if (isRefusal(admission)) return admission;
  const stake = readAmount(platform, order.amount, "amount");
  if (isRefusal(stake)) return stake;

  const fields = [tableId, position, stake];
  const retry: Retry = retryOf(memberCaller(memberId), retryKey, "poker buy-in", fields);
  const details = { tableId, position, ...(await introduce(db, memberId)) };
  const gameId = gameIdOf(admission.table);
  const bet = { bettor: { memberId, sessionId }, gameId, stake, retry, details };
  return admission.isFromWallet ? buyFromWallet(platform, bet) : takeFreeChips(platform, bet);
}

async function introduce(db: Sql, memberId: bigint): Promise<Pick<Arrival, "name" | "linkedIds">> {
  const member = await readMember(db, memberId);
  return {
    name: member.nickname ?? maskName(member.username),
    linkedIds: await findLinkedIds(db, member),
  };
}

async function buyFromWallet(platform: Platform, bet: BuyIn): Promise<Refusal | undefined> {
  const answer = await placeBet(platform, buyIns, bet);
  if (isRefusal(answer)) return answer.field === "stake" ? answer.at("amount") : answer;
  const table = await loadTable(platform.db, bet.details.tableId);
  wakeAt(platform, table?.dueAt ?? null);
  await tellSeated(platform, platform.db, table?.seats ?? []);
  return undefined;
}

/** A buy-in is a bet that stays open, and counts as lost, until the player stands up. */
const buyIns: Product<Arrival> = {
  name: "poker",
  sharedLock: ({ details }) => `poker table ${details.tableId}`,
  lock: (tx, bets) => lockTables(tx, tableIdsOf(bets)),
  async load({ tx, books, now }, bets) {
    const tables: Table[] = [];
    for (const id of tableIdsOf(bets)) {
      const table = await loadTable(tx, id);
      if (table) tables.push(table);
    }
    const before = structuredClone(tables);
    await books.lockPools(tables.flatMap(({ seats }) => column(seats, "poolId")));

    return {
      decide(bet) {
        const table = tables.find(({ id }) => id === bet.details.tableId);
        if (!table) return refuse("poker_table_not_found");
        const seat = takeSeat(table, bet, now);
        if (isRefusal(seat)) return seat;
        seat.isFromWallet = true;
        issueChips(books, seat, bet.stake);
        return { bet: { pokerTable: String(table.id), tableName: table.name } };
      },
      async write() {
        for (const [index, table] of tables.entries()) {
          await saveTable(tx, table, before[index]?.seats ?? []);
        }
      },
    };
  },
};

function tableIdsOf(bets: BuyIn[]): bigint[] {
  return [...new Set(bets.map((bet) => bet.details.tableId))];
}

/** A real member practises on trial credits that never touch the wallet. */
function takeFreeChips(platform: Platform, bet: BuyIn): Promise<Refusal | undefined> {
  return changeTable(platform, bet.details.tableId, async (at) => {
    const guard = await guardOf(at, [bet.bettor.memberId]);
    const retryKeys = await loadRetryKeys(at.tx, [bet.retry]);
    const earlier = retryKeys.earlierAnswer<object>(bet.retry);
    if (earlier) return isRefusal(earlier) ? earlier : undefined;
    if (!(await isOffered(at))) return refuse("poker_table_closed");

    const seat = guard.checkMayPlay(bet.bettor) ?? takeSeat(at.table, bet, at.now);
    if (isRefusal(seat)) return seat;
    await withSeatPools(at, (books) => issueChips(books, seat, bet.stake));
    retryKeys.record(bet.retry, {});
    await retryKeys.save(at.now);
    return undefined;
  });
}

/** Gives the member's seat, seating them if need be. A refusal changes nothing. */
function takeSeat(table: Table, bet: BuyIn, now: Date): Seat | Refusal {
  if (!table.isOpen) return refuse("poker_table_closed");
  const seat = seatOf(table, bet.bettor.memberId) ?? findFreeSeat(table, bet.details);
  if (isRefusal(seat)) return seat;
  const refusal = checkAmount(table, seat, bet.stake);
  if (refusal) return refusal;

  if (seat.status === "empty") {
    Object.assign(seat, bet.bettor, { name: bet.details.name, owesBlind: true });
  }
  if (seat.chips === 0n) Object.assign(seat, { status: "playing", idleSince: now });
  dealSoon(table, now);
  return seat;
}

function findFreeSeat({ seats, ownerId }: Table, { position, linkedIds }: Arrival): Seat | Refusal {
  if (seats.some(({ memberId }) => memberId !== null && linkedIds.includes(memberId))) {
    return refuse("poker_linked_account");
  }
  const free = seats.filter((seat) => seat.status === "empty");
  if (free.length === 0) return refuse("poker_table_full");
  const wanted = ownerId === null ? position : 0;
  const seat = free.find((one) => wanted === undefined || one.position === wanted);
  return seat ?? refuse("poker_seat_taken");
}

function checkAmount(table: Table, seat: Seat, amount: Money): Refusal | undefined {
  if (seat.status === "leaving") return refuse("poker_leaving");
  const chips = freeChipsOf(seat);
  const room = atLeastZero(table.maxBuyIn - chips);
  if (amount > room) return refuse("poker_buy_in_too_large", { limit: room });
  const limit = chips === 0n ? table.minBuyIn : table.bigBlind;
  return amount < limit ? refuse("poker_buy_in_too_small", { limit }) : undefined;
}
