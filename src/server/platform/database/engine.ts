import pg from "pg";

export interface Listener {
  onNotification(payload: string): void;
  /** Notifications may have been missed while the connection was down. */
  onReconnect(): void;
}

/** A server must answer promptly. A command, such as a backup, must finish. */
export type Purpose = "serve" | "command";

/** What differs between the embedded database and a PostgreSQL server. */
export interface Engine {
  kind: "embedded" | "postgres";
  pool: pg.Pool;
  /** A pool whose plans suit the set-based statements of the bet's path. */
  betPool: pg.Pool;
  /** For work that may take hours: migrations, imports and the check of the books. */
  patientPool: pg.Pool;
  /** A read-only copy of the database, if the site has one. */
  replica?: { pool: pg.Pool; patientPool: pg.Pool };
  listen(channel: string, listener: Listener): Promise<void>;
  isListening(): boolean;
  /** Gives the function that frees the lock, or nothing if another process has it. */
  tryLock(name: string): Promise<(() => Promise<void>) | undefined>;
  /** Runs work while no other process runs work under the same name. */
  exclusively<Value>(name: string, work: () => Promise<Value>): Promise<Value>;
  close(): Promise<void>;
}

const { INT8, DATE, TIMESTAMPTZ } = pg.types.builtins;

/** Ids and money are bigint, and a date stays the YYYY-MM-DD text that it is. */
export const columnTypes = new pg.TypeOverrides();
columnTypes.setTypeParser(INT8, BigInt);
columnTypes.setTypeParser(DATE, String);
columnTypes.setTypeParser(TIMESTAMPTZ, readMoment);

const readAnyMoment = pg.types.getTypeParser(TIMESTAMPTZ);

/** JavaScript reads the moments of this century by itself, and faster than the driver. */
function readMoment(text: string): Date {
  return text.startsWith("20") ? new Date(text) : readAnyMoment(text);
}

/** Runs plain SQL, which may hold several statements. `pool.query` is unsafe on PGlite. */
export async function runSql(
  pool: pg.Pool,
  text: string,
  values?: unknown[],
): Promise<pg.QueryResult> {
  const client = await pool.connect();
  try {
    return await client.query(text, values);
  } catch (error) {
    // The text may have opened a transaction, which must not return to the pool.
    await client.query("rollback").catch(() => undefined);
    throw error;
  } finally {
    client.release();
  }
}
