import { inSnapshot, type Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { onReplica } from "#platform/replica";

/** Brings the totals up to date, then reads them all in one snapshot. */
export async function readTotals<Value>(
  platform: Platform,
  read: (db: Sql) => Promise<Value>,
): Promise<Value> {
  await platform.outbox.drain();
  const { db } = await onReplica(platform);
  return inSnapshot(db, read);
}
