import { type Generated, type Kysely, sql, type Transaction } from "kysely";
import { errorCodeOf } from "../operator-error.ts";
import { isRefusal, type Refusal } from "../refusal.ts";

/** Every table. Each module adds the ones that it writes, by declaration merging. */
export interface Tables {
  migrations: { name: string; checksum: string; appliedAt: Generated<Date> };
  installation: {
    onlyRow: Generated<boolean>;
    mode: string;
    currency: string;
    timeZone: string;
    history: string | null;
    /** Noted only until a live site opens, for its checklist. */
    backedUpAt: Date | null;
  };
  storedSecrets: { name: string; sealed: string };
  outbox: {
    id: Generated<bigint>;
    name: string;
    payload: Json<unknown>;
    failures: Generated<number>;
    dueAt: Generated<Date>;
  };
  quotas: { key: string; used: number; resetsAt: Date };
  tickets: { hash: string; purpose: string; payload: Json<unknown>; expiresAt: Date };
}

/** A JSON column: read as its value, written as JSON text. */
export interface Json<Value> {
  readonly __select__: Value;
  readonly __insert__: string;
  readonly __update__: string;
}

export interface OptionalJson<Value> {
  readonly __select__: Value | null;
  readonly __insert__: string | undefined;
  readonly __update__: string | null;
}

export interface DefaultedJson<Value> {
  readonly __select__: Value;
  readonly __insert__: string | undefined;
  readonly __update__: string;
}

/** A table of rows that the code has a type for already, where some columns have a default. */
export type WithDefaults<Row, Name extends keyof Row> = Omit<Row, Name> & {
  [Column in Name]: Generated<Row[Column]>;
};

/** The pool or a transaction. */
export type Sql = Kysely<Tables>;
export type Tx = Transaction<Tables>;

/** One row of the query that a function builds. */
export type RowOf<Build extends (db: Sql) => { execute(): Promise<unknown[]> }> = Awaited<
  ReturnType<ReturnType<Build>["execute"]>
>[number];

class Rollback extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.code);
  }
}

/**
 * Runs work in one transaction, which a returned refusal rolls back.
 * The work must use `tx` alone: the embedded database has no second connection to give.
 */
export async function inTransaction<Value>(
  db: Sql,
  work: (tx: Tx) => Promise<Value>,
): Promise<Value> {
  try {
    return await db.transaction().execute(async (tx) => {
      const value = await work(tx);
      if (isRefusal(value)) throw new Rollback(value);
      return value;
    });
  } catch (error) {
    if (error instanceof Rollback) return error.refusal as Value;
    throw error;
  }
}

/** Reads that all see the database at one moment. */
export function inSnapshot<Value>(db: Sql, read: (tx: Tx) => Promise<Value>): Promise<Value> {
  const snapshot = db.transaction().setIsolationLevel("repeatable read").setAccessMode("read only");
  return snapshot.execute(read);
}

const AFTER_AN_EARLIER_FAILURE = "25P02";

/**
 * Waits for steps of one transaction that were started together. Unlike `Promise.all` it lets
 * every step end before it throws, so that none can run on after the rollback.
 */
export async function together<const Steps extends readonly unknown[]>(
  steps: Steps,
): Promise<{ -readonly [Index in keyof Steps]: Awaited<Steps[Index]> }> {
  const endings = await Promise.allSettled(steps);
  const errors = endings.flatMap((ending) => (ending.status === "rejected" ? [ending.reason] : []));
  if (errors.length === 0) return Promise.all(steps);
  throw errors.find((error) => errorCodeOf(error) !== AFTER_AN_EARLIER_FAILURE) ?? errors[0];
}

/** Turns rows into one array for a column, to be passed to `unnest`. */
export function column<Row, Key extends keyof Row>(rows: readonly Row[], key: Key): Row[Key][] {
  return rows.map((row) => row[key]);
}

/** Waits for any other transaction that took this name, and holds it until this one ends. */
export async function takeTurns(tx: Tx, name: string): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext(${name}))`.execute(tx);
}

/** Cuts rows into groups that are small enough for one statement. */
export function* inGroups<Row>(rows: readonly Row[], size: number): Generator<Row[]> {
  for (let start = 0; start < rows.length; start += size) yield rows.slice(start, start + size);
}

export function groupedBy<Row, Key>(
  rows: readonly Row[],
  keyOf: (row: Row) => Key,
): Map<Key, Row[]> {
  const groups = new Map<Key, Row[]>();
  for (const row of rows) {
    const key = keyOf(row);
    const group = groups.get(key);
    if (group) group.push(row);
    else groups.set(key, [row]);
  }
  return groups;
}
