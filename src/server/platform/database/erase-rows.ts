import { type RawBuilder, sql } from "kysely";
import type { Tx } from "./sql.ts";

/** The rows go whole, or these columns get these values. */
export type Erasure = "rows" | Record<string, null | string | Date | RawBuilder<unknown>>;

/** For anonymising alone: it writes any module's table, append-only ones included. */
export async function eraseRows(
  tx: Tx,
  table: string,
  rows: RawBuilder<unknown>,
  erasure: Erasure,
): Promise<void> {
  await sql`select set_config('evenhand.erasing', ${table}, true)`.execute(tx);
  if (erasure === "rows") {
    await sql`delete from ${sql.table(table)} where ${rows}`.execute(tx);
  } else {
    const changes = Object.entries(erasure).map(
      ([name, value]) => sql`${sql.ref(name)} = ${value}`,
    );
    await sql`update ${sql.table(table)} set ${sql.join(changes)} where ${rows}`.execute(tx);
  }
  await sql`select set_config('evenhand.erasing', '', true)`.execute(tx);
}
