import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import { MINUTE } from "#platform/clock";
import { column, type Sql } from "#platform/database/sql";
import { readBoundary } from "./slices.ts";
import type { Source } from "./tallies.ts";

const PAUSE = 50;
const MOST_PAUSES = MINUTE / PAUSE;

/**
 * For each source with new rows, an id below which no more can appear. Ids commit out of order,
 * so it waits for those who may hold a lower one. If they take too long, it gives none.
 */
export async function findLastIds(db: Sql, sources: Source[]): Promise<Map<Source, bigint>> {
  const lastIds = new Map<Source, bigint>();
  for (const source of sources) {
    const sealed = await readBoundary(db, source);
    const { rows } = await sql<{ id: bigint | null }>`
      select max(id) as id from (${source.rows}) as own where id > ${sealed.lastId}`.execute(db);
    if (!rows[0]?.id) continue;
    if (!(await outwaitWriters(db))) return new Map();
    lastIds.set(source, rows[0].id);
  }
  return lastIds;
}

async function outwaitWriters(db: Sql): Promise<boolean> {
  let awaited = await listWriters(db);
  for (let pauses = 0; awaited.length > 0 && pauses < MOST_PAUSES; pauses += 1) {
    await sleep(PAUSE);
    const writers = await listWriters(db);
    awaited = awaited.filter((writer) => writers.includes(writer));
  }
  return awaited.length === 0;
}

/** A transaction that has drawn an id holds this lock on its sequence until it ends. */
async function listWriters(db: Sql): Promise<string[]> {
  const { rows } = await sql<{ writer: string }>`
    select virtualtransaction as writer from pg_locks join pg_sequence on seqrelid = relation
    where mode = 'RowExclusiveLock'
      and database = (select oid from pg_database where datname = current_database())`.execute(db);
  return column(rows, "writer");
}
