import type pg from "pg";
import { type Answer, kyselyOver } from "./create-kysely.ts";
import { Phase, type Statement, type Step, toParameter } from "./phase.ts";
import { type Tx, together } from "./sql.ts";

export type RunTransaction = <Value>(work: (tx: Tx) => Promise<Value>) => Promise<Value>;
type Send = (text: string, values: unknown[]) => Promise<Answer>;

const MOST_PREPARED_STATEMENTS = 200;

/**
 * Transactions for batches of bets. Statements that are started together leave together and run
 * in that order, where Kysely's own transaction would wait for each answer before the next.
 * Each is named, so that PostgreSQL parses and plans it once a connection.
 */
export function pipelinedTransactions(pool: pg.Pool): RunTransaction {
  const senders = new WeakMap<pg.PoolClient, Send>();

  return async (work) => {
    const client = await pool.connect();
    const send = senders.get(client) ?? senderOn(client);
    senders.set(client, send);
    let isOpen = true;
    const query: Send = (text, values) => {
      if (!isOpen) throw new Error("A statement was sent after its transaction had ended");
      return send(text, values);
    };
    const link = { query, release: () => undefined };

    try {
      const [, value] = await together([
        send("begin", []),
        work(kyselyOver(async () => link) as Tx),
      ]);
      isOpen = false;
      await send("commit", []);
      return value;
    } catch (error) {
      isOpen = false;
      await send("rollback", []).catch(() => undefined);
      throw error;
    } finally {
      client.release();
    }
  };
}

/** Gathers the statements that are started in one turn, or during a phase, into the next phase. */
function senderOn(client: pg.PoolClient): Send {
  const statements = new Map<string, Statement>();
  const gathered: Step[] = [];
  let isBusy = false;

  function statementOf(text: string): Statement {
    const known = statements.get(text);
    if (known) return known;
    const name = statements.size < MOST_PREPARED_STATEMENTS ? `bet_${statements.size}` : "";
    const statement = { name, text, isPrepared: false, columns: [], parsers: [] };
    if (name) statements.set(text, statement);
    return statement;
  }

  function sendSoon(): void {
    isBusy = gathered.length > 0;
    // A tick runs once the promises under way, and so the statements they start, have had their turn.
    if (isBusy) process.nextTick(() => client.query(new Phase(gathered.splice(0), sendSoon)));
  }

  return (text, values) =>
    new Promise((resolve, reject) => {
      gathered.push({
        statement: statementOf(text),
        values: values.map(toParameter),
        resolve,
        reject,
      });
      if (!isBusy) sendSoon();
    });
}
