import { type RawBuilder, sql } from "kysely";

type Query = RawBuilder<unknown>;

/**
 * A query for the places where a figure differs from what the entries say. Rather than a table
 * that grows with every bet, it reads `totals (tally, subject, total)`, which the tallies fill.
 */
export type LedgerCheck = RawBuilder<{ subject: string; found: bigint; expected: bigint }>;

/** A table that grows with every bet. Its ids come from a sequence, and no row is ever deleted. */
export interface Source {
  /** The checks read its unsealed rows as `unsealed_NAME`. */
  name: string;
  /** All its rows, each with an `id`. */
  rows: Query;
  /** Holds for a row that may still change, which is not sealed until it has. */
  isOpen?: Query;
  /** Values that a closed row keeps for ever. */
  fixed: Query;
}

/**
 * Sums that add up over any division of a source's rows, and never change for a closed row.
 * A release that adds or alters one, or a source's `fixed`, must empty both tables of the seal.
 */
export interface Tally {
  source: Source;
  /** Gives the tally's name, a subject and an amount. */
  count(rows: Query): Query;
  /** Rows that have since been taken back. They are few, and are subtracted afresh each time. */
  undone?: Query;
}

/** What a module adds to the check of the books. */
export interface Audit {
  tallies?: Tally[];
  checks: LedgerCheck[];
}

/** Marks off the rows up to an id, apart from those that were open. */
export interface Boundary {
  lastId: bigint;
  openIds: bigint[];
}

export const START: Boundary = { lastId: 0n, openIds: [] };

/** A source's rows from one boundary to another, or to the end. */
export function rowsBetween({ rows }: Source, from: Boundary, to?: Boundary): Query {
  const all = sql`select * from (${rows}) as every_row`;
  const isBefore = to ? sql`id <= ${to.lastId} and id <> all(${to.openIds}::bigint[])` : sql`true`;
  const later = sql`${all} where id > ${from.lastId} and ${isBefore}`;
  if (from.openIds.length === 0) return sql`(${later})`;
  return sql`(${later} union all ${all} where id = any(${from.openIds}::bigint[]) and ${isBefore})`;
}

export function addUp(counts: Query[]): Query {
  const parts = counts.map((count) => sql`(${count})`);
  return sql`
    select tally, subject, sum(amount) as total
    from (${sql.join(parts, sql` union all `)}) as counted (tally, subject, amount)
    group by 1, 2 having sum(amount) <> 0`;
}

/** One figure, for a check. */
export function totalOf(tally: string, subject: string | Query): RawBuilder<bigint> {
  return sql`(
    select coalesce(sum(total), 0)::bigint from totals
    where tally = ${tally} and subject = ${subject})`;
}

export function sourcesOf(audits: Audit[]): Source[] {
  return [...new Set(talliesOf(audits).map(({ source }) => source))];
}

export function talliesOf(audits: Audit[]): Tally[] {
  return audits.flatMap(({ tallies = [] }) => tallies);
}
