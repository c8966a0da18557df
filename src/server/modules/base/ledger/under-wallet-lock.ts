import { inTransaction } from "#platform/database/sql";
import { type Platform, perProcess } from "#platform/platform";
import { createLines } from "#platform/queues";
import { type Books, openBooks } from "./books.ts";

const linesOf = perProcess(createLines);

/** A transaction in which no bet or payment of these members can come between. */
export function underWalletLock<Value>(
  platform: Platform,
  memberIds: bigint | bigint[],
  work: (books: Books) => Promise<Value>,
): Promise<Value> {
  const ids = [memberIds].flat();
  return linesOf(platform)(ids.join(), () =>
    inTransaction(platform.db, async (tx) => work(await openBooks(tx, ids, platform.clock))),
  );
}
