import { sql } from "kysely";
import { apportion, type Money, money, toDecimal } from "#maths/money";
import { type Books, openBooks } from "#modules/base/ledger";
import { closeRounds, type Ending } from "#modules/betting/wagers";
import { column, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { type Seat, type Table, VACANT } from "./store.ts";

/** A locked table, in the transaction that changes it. */
export interface AtTable {
  platform: Platform;
  tx: Tx;
  table: Table;
  now: Date;
}

/** Runs transfers between the table's seats and the house. */
export async function withSeatPools(
  { platform, tx, table }: AtTable,
  post: (books: Books) => void,
): Promise<void> {
  const books = await openBooks(tx, [], platform.clock);
  await books.lockPools(column(table.seats, "poolId"));
  post(books);
  await books.save();
}

/** Puts chips on a seat, or with a negative amount takes them back. Any wallet's side is a round. */
export function issueChips(books: Books, seat: Seat, amount: bigint): void {
  books.postCovered({
    kind: "poker",
    reference: `seat:${seat.tableId}.${seat.position}`,
    lines: [
      { account: "poker_chips", amount: -amount },
      { account: "pool", poolId: seat.poolId, amount },
    ],
  });
  seat.chips += amount;
  seat.bought += amount;
}

/** Empties the seats, and settles the buy-ins of each for the chips that were left. */
export async function standUp(at: AtTable, seats: Seat[]): Promise<void> {
  if (seats.length === 0) return;
  const endings: [bigint, Ending][] = [];
  for (const seat of seats.filter(({ isFromWallet }) => isFromWallet)) {
    endings.push(...endingsOf(seat, await openBuyIns(at.tx, seat)));
  }
  if (endings.length > 0) await closeRounds(at.platform, at.tx, new Map(endings));
  await withSeatPools(at, (books) => {
    for (const seat of seats) issueChips(books, seat, -seat.chips);
  });
  for (const seat of seats) Object.assign(seat, VACANT);
}

interface BuyIn {
  id: bigint;
  stake: Money;
}

async function openBuyIns(tx: Tx, { memberId, tableId }: Seat): Promise<BuyIn[]> {
  const { rows } = await sql<BuyIn>`
    select id, stake from rounds
    where member_id = ${memberId} and status = 'open' and bet ->> 'pokerTable' = ${String(tableId)}
    order by id`.execute(tx);
  return rows;
}

/** A buy-in and its top-ups share the stay's figures by their size. With no hand played, they are refunded. */
function endingsOf(seat: Seat, buyIns: BuyIn[]): [bigint, Ending][] {
  const shareOf = (total: bigint, index: number): Money =>
    money(apportion(total, column(buyIns, "stake"))[index] ?? 0n);
  return buyIns.map(({ id }, index) => {
    if (seat.hands === 0) return [id, "refund"];
    const wagered = shareOf(seat.wagered, index);
    const outcome = {
      hands: seat.hands,
      wagered: toDecimal(wagered),
      rake: toDecimal(shareOf(seat.rake, index)),
    };
    return [id, { payout: shareOf(seat.chips, index), outcome, wagered }];
  });
}
