import type { Socket } from "node:net";
import pg from "pg";
import { SECOND } from "../clock.ts";
import type { Log } from "../log.ts";

/** How long a connection may wait, in milliseconds. */
export interface Waits {
  lock: number;
  statement: number;
  idleInTransaction: number;
}

const SILENCE_MARGIN = 2 * SECOND;

/** So that PostgreSQL also gives up on a host that has vanished, and frees its locks. */
export const KEEP_ALIVE_OPTIONS =
  "-c tcp_keepalives_idle=10 -c tcp_keepalives_interval=5 -c tcp_keepalives_count=3";

export function socketOf(client: pg.ClientBase): Socket {
  return (client as pg.Client).connection.stream as Socket;
}

export function silenceError(): Error {
  return Object.assign(new Error("The database does not answer"), { code: "ETIMEDOUT" });
}

/**
 * A pool on which every wait ends. PostgreSQL keeps the limits while it can. A connection that stays
 * silent past them is dead, though no reset may ever say so, and is dropped.
 */
export class GuardedPool extends pg.Pool {
  /** While set, callers are turned away at once. */
  isDown = false;
  readonly #isBusy = new Map<Socket, boolean>();

  constructor(settings: pg.PoolConfig, waits: Waits, log: Log) {
    const limits = `-c lock_timeout=${waits.lock} -c statement_timeout=${waits.statement} -c idle_in_transaction_session_timeout=${waits.idleInTransaction}`;
    super({ ...settings, options: `${settings.options} ${limits} ${KEEP_ALIVE_OPTIONS}` });
    const longestSilence = Math.max(waits.statement, waits.idleInTransaction) + SILENCE_MARGIN;

    this.on("error", (error) => {
      if (!this.ending) log.warn({ err: error }, "An idle database connection broke");
    });
    this.on("connect", (client) => {
      const socket = socketOf(client);
      // A busy connection's error also fails its query, which is where it is handled.
      client.on("error", () => undefined);
      socket.on("timeout", () => socket.destroy(silenceError()));
      socket.on("close", () => this.#isBusy.delete(socket));
    });
    this.on("acquire", (client) =>
      this.#isBusy.set(socketOf(client).setTimeout(longestSilence), true),
    );
    this.on("release", (_, client) => {
      const socket = socketOf(client).setTimeout(0);
      if (!socket.destroyed) this.#isBusy.set(socket, false);
    });
  }

  override connect(): Promise<pg.PoolClient> {
    return this.isDown ? Promise.reject(silenceError()) : super.connect();
  }

  drop(which: "idle" | "all"): void {
    for (const [socket, isBusy] of this.#isBusy) {
      if (which === "all" || !isBusy) socket.destroy(silenceError());
    }
  }
}
