import type { PostgresPool } from "kysely";
import type pg from "pg";
import { createKysely } from "./create-kysely.ts";
import { encodeArray } from "./encode-array.ts";
import { socketOf } from "./guarded-pool.ts";
import { type Tx, together } from "./sql.ts";

export type RunTransaction = <Value>(work: (tx: Tx) => Promise<Value>) => Promise<Value>;

const MOST_PREPARED_STATEMENTS = 200;

/**
 * Transactions for batches of bets. Statements that are started together leave together and run
 * in that order, where Kysely's own transaction would wait for each answer before the next.
 * Each is named, so that PostgreSQL parses and plans it once a connection.
 */
export function pipelinedTransactions(pool: pg.Pool): RunTransaction {
  const names = new Map<string, string>();

  function nameOf(text: string): string | undefined {
    if (!names.has(text) && names.size < MOST_PREPARED_STATEMENTS) {
      names.set(text, `bet_${names.size}`);
    }
    return names.get(text);
  }

  return async (work) => {
    const client = await pool.connect();
    let isOpen = true;
    const query = async (text: string, values: unknown[]): Promise<pg.QueryResult> => {
      if (!isOpen) throw new Error("A statement was sent after its transaction had ended");
      gatherWrites(client);
      return client.query({ name: nameOf(text), text, values: values.map(encodeArray) });
    };

    try {
      const [, value] = await together([client.query("begin"), work(transactionOver(query))]);
      isOpen = false;
      await client.query("commit");
      return value;
    } catch (error) {
      isOpen = false;
      await client.query("rollback").catch(() => undefined);
      throw error;
    } finally {
      client.release();
    }
  };
}

/** Statements that are started in one turn leave in one system call. */
function gatherWrites(client: pg.PoolClient): void {
  const stream = socketOf(client);
  stream.cork();
  // A tick runs once the promises under way, and so the statements they start, have had their turn.
  process.nextTick(() => stream.uncork());
}

function transactionOver(query: (text: string, values: unknown[]) => Promise<unknown>): Tx {
  const connection = { query, release: () => undefined };
  const pool = { connect: async () => connection, end: async () => undefined };
  return createKysely(pool as PostgresPool) as Tx;
}
