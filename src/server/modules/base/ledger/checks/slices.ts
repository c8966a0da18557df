import { type RawBuilder, sql } from "kysely";
import type { Sql, Tx } from "#platform/database/sql";
import {
  type Audit,
  addUp,
  type Boundary,
  rowsBetween,
  type Source,
  START,
  talliesOf,
} from "./tallies.ts";

declare module "#platform/database/sql" {
  interface Tables {
    sealedSlices: {
      source: string;
      lastId: bigint;
      openIds: string[];
      digest: string;
      sealedAt: Date;
      countedAt: Date;
    };
    sealedTotals: { tally: string; subject: string; amount: string };
  }
}

function hashOf(values: RawBuilder<unknown>): RawBuilder<bigint> {
  return sql`('x' || left(md5(row(${values})::text), 15))::bit(60)::bigint`;
}

/** Each total is weighted by its name, so the digests of the slices add up to that of their sum. */
function digestOf(total: RawBuilder<unknown>): RawBuilder<string> {
  return sql`coalesce(sum(${total} * ${hashOf(sql`tally, subject`)}), 0)`;
}

function countSlice(
  audits: Audit[],
  source: Source,
  from: Boundary,
  to: Boundary,
): RawBuilder<unknown> {
  const rows = rowsBetween(source, from, to);
  const tallies = talliesOf(audits).filter((tally) => tally.source === source);
  const fingerprint = sql`
    select 'fingerprint', ${source.name}::text, sum(${hashOf(sql`id, ${source.fixed}`)})
    from ${rows} as own`;
  return addUp([fingerprint, ...tallies.map(({ count }) => count(rows))]);
}

/** The end of a source's last slice, or of the last one up to an id. */
export async function readBoundary(db: Sql, { name }: Source, upTo?: bigint): Promise<Boundary> {
  const slice = await db
    .selectFrom("sealedSlices")
    .select(["lastId", "openIds"])
    .where("source", "=", name)
    .$if(upTo !== undefined, (slices) => slices.where("lastId", "<=", upTo ?? 0n))
    .orderBy("lastId", "desc")
    .limit(1)
    .executeTakeFirst();
  return slice ? { lastId: slice.lastId, openIds: slice.openIds.map(BigInt) } : START;
}

/** Seals a source's closed rows up to an id. They must have passed the checks in this snapshot. */
export async function sealSlice(
  tx: Tx,
  audits: Audit[],
  { source, lastId, now }: { source: Source; lastId: bigint; now: Date },
): Promise<void> {
  const from = await readBoundary(tx, source);
  const { rows: open } = await sql<{ id: bigint }>`
    select id from ${rowsBetween(source, from, { lastId, openIds: [] })} as own
    where ${source.isOpen ?? sql`false`}`.execute(tx);
  const to = { lastId, openIds: open.map(({ id }) => id) };
  await sql`
    with slice as materialized (${countSlice(audits, source, from, to)}), added as (
      insert into sealed_totals select * from slice
      on conflict (tally, subject) do update set amount = sealed_totals.amount + excluded.amount
    )
    insert into sealed_slices (source, last_id, open_ids, digest, sealed_at, counted_at)
    select ${source.name}, ${lastId}, ${to.openIds}::bigint[], ${digestOf(sql`total`)}, ${now}, ${now}
    from slice`.execute(tx);
}

/** A source's slices, from the one that has gone longest without a count. */
export function listSlices(db: Sql, { name }: Source): Promise<{ lastId: bigint }[]> {
  const slices = db.selectFrom("sealedSlices").select("lastId").where("source", "=", name);
  return slices.orderBy("countedAt").orderBy("lastId").execute();
}

/** Counts a slice again from its rows, and says so if it is no longer what was sealed. */
export async function recountSlice(
  tx: Tx,
  audits: Audit[],
  source: Source,
  lastId: bigint,
): Promise<string[]> {
  const from = await readBoundary(tx, source, lastId - 1n);
  const to = await readBoundary(tx, source, lastId);
  const { rows } = await sql`
    select from sealed_slices where source = ${source.name} and last_id = ${lastId} and digest = (
      select ${digestOf(sql`total`)} from (${countSlice(audits, source, from, to)}) as slice
    )`.execute(tx);
  if (rows.length > 0) return [];
  const span = `${from.lastId + 1n} to ${lastId}`;
  const earlier = from.openIds.length > 0 ? ", or earlier ones that closed among them," : "";
  return [`the ${source.name} ${span}${earlier} have changed since they were sealed`];
}

export async function checkSealedTotals(tx: Tx): Promise<string[]> {
  const { rows } = await sql`
    select where (select ${digestOf(sql`amount`)} from sealed_totals)
      = (select coalesce(sum(digest), 0) from sealed_slices)`.execute(tx);
  return rows.length > 0 ? [] : ["the sealed totals are not the sum of the sealed slices"];
}
