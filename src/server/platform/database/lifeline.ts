import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { SECOND } from "../clock.ts";
import type { Listener } from "./engine.ts";
import { KEEP_ALIVE_OPTIONS, silenceError, socketOf } from "./guarded-pool.ts";

const BEAT = SECOND;
const PATIENCE = 3 * SECOND;
/** PostgreSQL ends the session of a process that has frozen, and so frees the locks of its jobs. */
const SESSION_LAPSES_AFTER = 15 * SECOND;

/** "lost" is this connection alone. "silent" is a database that does not answer a new one either. */
export type LifelineState = "up" | "lost" | "silent";

/** The one connection that a process keeps open: it listens, holds jobs' locks, and has a heartbeat. */
export interface Lifeline {
  isUp(): boolean;
  /** Gives the function that frees the lock, or nothing if another session has it. */
  tryLock(name: string): Promise<(() => Promise<void>) | undefined>;
  close(): Promise<void>;
}

export async function openLifeline(
  settings: pg.ClientConfig,
  channel: string,
  listener: Listener,
  onState: (state: LifelineState) => void,
): Promise<Lifeline> {
  const closing = new AbortController();
  const connect = (): Promise<pg.Client> => connectAndListen(settings, channel, listener);
  let client: pg.Client | undefined = await connect();
  // A new connection counts from its first beat, so that even a short loss is noticed.
  let isUp = true;

  async function beat(beating: pg.Client): Promise<void> {
    isUp = (await beating.query("select 1").catch(() => undefined)) !== undefined;
    if (isUp) return;
    client = undefined;
    socketOf(beating).destroy();
    onState("lost");
  }

  async function reconnect(): Promise<void> {
    try {
      client = await connect();
    } catch (error) {
      // A refusal is quick, so only silence needs callers to be turned away.
      return onState(/timeout/i.test(String(error)) ? "silent" : "lost");
    }
    if (closing.signal.aborted) return void socketOf(client).destroy();
    onState("up");
    listener.onReconnect();
  }

  async function keepAlive(): Promise<void> {
    while (await sleep(BEAT, true, { signal: closing.signal }).catch(() => false)) {
      if (client) await beat(client);
      if (!client && !closing.signal.aborted) await reconnect();
    }
  }

  void keepAlive();
  return {
    isUp: () => isUp,
    tryLock: (name) => (client ? tryLock(client, name) : Promise.reject(silenceError())),
    async close() {
      closing.abort();
      if (!client) return;
      const socket = socketOf(client).setTimeout(SECOND, () => socket.destroy());
      await client.end();
    },
  };
}

async function connectAndListen(
  settings: pg.ClientConfig,
  channel: string,
  listener: Listener,
): Promise<pg.Client> {
  const client = new pg.Client({
    ...settings,
    connectionTimeoutMillis: PATIENCE,
    query_timeout: PATIENCE,
    options: `-c idle_session_timeout=${SESSION_LAPSES_AFTER} ${KEEP_ALIVE_OPTIONS}`,
    pipeline: true,
  });
  client.on("notification", ({ payload }) => listener.onNotification(payload ?? ""));
  // The next beat finds out.
  client.on("error", () => undefined);
  try {
    await client.connect();
    await client.query(`listen ${channel}`);
    return client;
  } catch (error) {
    socketOf(client).destroy();
    throw error;
  }
}

async function tryLock(client: pg.Client, name: string): ReturnType<Lifeline["tryLock"]> {
  const { rows } = await client.query("select pg_try_advisory_lock(hashtext($1)) as is_ours", [
    name,
  ]);
  if (!rows[0].is_ours) return undefined;
  return async () => {
    // A session that has ended has freed it already.
    await client.query("select pg_advisory_unlock(hashtext($1))", [name]).catch(() => undefined);
  };
}
