import { sql } from "kysely";
import type { Events } from "#contract/events";
import { isOutage } from "./database/faults.ts";
import { column, inTransaction, type Sql, type Tx, takeTurns } from "./database/sql.ts";
import type { Log } from "./log.ts";

type Consumer<Payload> = (tx: Tx, payloads: Payload[]) => Promise<void>;

/**
 * Delivers events to their consumers, in the transaction that deletes them from the outbox.
 * So a consumer's totals and its progress commit together. A call to an outside service is
 * left to a job instead.
 */
export interface Outbox {
  consume<Name extends keyof Events>(name: Name, consumer: Consumer<Events[Name]>): void;
  /** Hands what a consumer worked out to further consumers, in its transaction. Nothing is stored. */
  relay<Name extends keyof Events>(tx: Tx, name: Name, payloads: Events[Name][]): Promise<void>;
  /** Delivers everything that is due. */
  drain(): Promise<void>;
}

const LOCK_PATIENCE = "2s";
const EVENTS_PER_DELIVERY = 100;
const MOST_DELIVERIES_PER_DRAIN = 1_000;

export async function publish<Name extends keyof Events>(
  tx: Tx,
  name: Name,
  payload: Events[Name],
): Promise<void> {
  const text = JSON.stringify(payload);
  await sql`insert into outbox (name, payload) values (${name}, ${text})`.execute(tx);
}

export function createOutbox(db: Sql, log: Log): Outbox {
  const consumers = new Map<string, Consumer<unknown>[]>();

  async function relay(tx: Tx, name: string, payloads: unknown[]): Promise<void> {
    if (payloads.length === 0) return;
    for (const consumer of consumers.get(name) ?? []) await consumer(tx, payloads);
  }

  async function deliver(ids: bigint[], name: string): Promise<void> {
    await inTransaction(db, async (tx) => {
      // One process at a time for each kind of event, so that totals cannot deadlock.
      await takeTurns(tx, `outbox ${name}`);
      // An event whose member's wallet is held must not hold up the others for long.
      await sql`set local lock_timeout = ${sql.lit(LOCK_PATIENCE)}`.execute(tx);
      const taken = await tx
        .deleteFrom("outbox")
        .where("id", "in", ids)
        .returning(["id", "payload"])
        .execute();
      if (taken.length === 0) return;
      taken.sort((first, second) => Number(first.id - second.id));
      await relay(tx, name, column(taken, "payload"));
    });
  }

  /** An event that fails waits and is tried again alone, so it holds up no other. */
  async function deliverOrDefer(ids: bigint[], name: string): Promise<void> {
    try {
      await deliver(ids, name);
    } catch (error) {
      if (isOutage(error)) throw error;
      if (ids.length > 1) {
        for (const id of ids) await deliverOrDefer([id], name);
        return;
      }
      log.error({ err: error, event: name }, "An event could not be handled");
      await defer(db, ids);
    }
  }

  async function deliverDue(): Promise<void> {
    for (let delivery = 0; delivery < MOST_DELIVERIES_PER_DRAIN; delivery += 1) {
      const due = await dueEvents(db);
      for (const name of new Set(column(due, "name"))) {
        const sameKind = due.filter((event) => event.name === name);
        await deliverOrDefer(column(sameKind, "id"), name);
      }
      if (due.length < EVENTS_PER_DELIVERY) return;
    }
  }

  let current = Promise.resolve();
  let next: Promise<void> | undefined;

  return {
    relay,
    consume(name, consumer) {
      consumers.set(name, [...(consumers.get(name) ?? []), consumer as Consumer<unknown>]);
    },
    drain() {
      // Callers share the next pass, so that they do not take a connection each to wait in line.
      next ??= current.then(() => {
        next = undefined;
        const pass = deliverDue();
        current = pass.catch(() => undefined);
        return pass;
      });
      return next;
    },
  };
}

function dueEvents(db: Sql): Promise<{ id: bigint; name: string }[]> {
  return db
    .selectFrom("outbox")
    .select(["id", "name"])
    .where("dueAt", "<=", sql<Date>`now()`)
    .orderBy("id")
    .limit(EVENTS_PER_DELIVERY)
    .execute();
}

async function defer(db: Sql, ids: bigint[]): Promise<void> {
  await db
    .updateTable("outbox")
    .set({
      failures: sql`failures + 1`,
      dueAt: sql`now() + interval '1 second' * power(2, least(failures, 10))`,
    })
    .where("id", "in", ids)
    .execute();
}
