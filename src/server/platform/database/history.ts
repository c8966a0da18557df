import { sql } from "kysely";
import type { Sql } from "./sql.ts";

/**
 * Names this copy of the database. Another server has another identifier, a recovery or a failover
 * starts a new timeline, and a restore of any dump makes the database or its tables anew.
 */
const history = sql<string>`concat_ws(' ',
  (select system_identifier from pg_control_system()),
  left(pg_walfile_name(pg_current_wal_lsn()), 8),
  (select oid from pg_database where datname = current_database()),
  'installation'::regclass::oid)`;

/** `noted` is null in a site that has never started with this release. */
export function readHistory(db: Sql): Promise<{ noted: string | null; present: string }> {
  return db
    .selectFrom("installation")
    .select(["history as noted", history.as("present")])
    .executeTakeFirstOrThrow();
}

export async function noteHistory(db: Sql, present: string): Promise<void> {
  await db.updateTable("installation").set({ history: present }).execute();
}
