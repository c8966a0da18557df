import { type Books, openBooks } from "#modules/base/ledger";
import { column, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { Seat, Table } from "./store.ts";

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
