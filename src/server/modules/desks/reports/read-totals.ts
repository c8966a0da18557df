import type { Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";

/** Brings the totals up to date, then reads them all in one snapshot. */
export async function readTotals<Value>(
  { db, outbox }: Platform,
  read: (db: Sql) => Promise<Value>,
): Promise<Value> {
  await outbox.drain();
  return db.transaction().setIsolationLevel("repeatable read").execute(read);
}
