import { EventEmitter } from "node:events";
import { sql } from "kysely";
import type { Engine } from "./database/engine.ts";
import type { Sql } from "./database/sql.ts";

/**
 * Hints between processes, over LISTEN/NOTIFY. A signal sent in a transaction arrives after
 * its commit. One can be lost in an outage, so a signal says "look again" and carries no state.
 */
export interface Signals {
  /** Sends one signal for each detail. */
  send(db: Sql, topic: string, detail?: string | string[]): Promise<void>;
  on(topic: string, handle: (detail: string) => void): void;
  /** Called after an outage, when any signal may have been missed. */
  onGap(handle: () => void): void;
}

const CHANNEL = "evenhand";
const GAP = Symbol("gap");

export async function openSignals(engine: Engine): Promise<Signals> {
  const emitter = new EventEmitter().setMaxListeners(100);
  await engine.listen(CHANNEL, {
    onNotification(payload) {
      const [topic = "", ...detail] = payload.split(" ");
      emitter.emit(`topic:${topic}`, detail.join(" "));
    },
    onReconnect: () => emitter.emit(GAP),
  });

  return {
    async send(db, topic, detail = "") {
      const payloads = [detail].flat().map((text) => `${topic} ${text}`);
      if (payloads.length === 0) return;
      await sql`
        select pg_notify(${CHANNEL}, payload) from unnest(${payloads}::text[]) as payload`.execute(
        db,
      );
    },
    on: (topic, handle) => emitter.on(`topic:${topic}`, handle),
    onGap: (handle) => emitter.on(GAP, handle),
  };
}
