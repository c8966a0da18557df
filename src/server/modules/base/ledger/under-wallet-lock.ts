import { inTransaction } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { type Books, openBooks } from "./books.ts";

/** A transaction in which no bet or payment of the member can come between. */
export function underWalletLock<Value>(
  platform: Platform,
  memberId: bigint,
  work: (books: Books) => Promise<Value>,
): Promise<Value> {
  return inTransaction(platform.db, async (tx) =>
    work(await openBooks(tx, [memberId], platform.clock)),
  );
}
