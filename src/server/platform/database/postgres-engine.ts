import pg from "pg";
import { SECOND } from "../clock.ts";
import type { Log } from "../log.ts";
import { errorCodeOf, explainTlsError, OperatorError } from "../operator-error.ts";
import { columnTypes, type Engine, type Listener, runSql } from "./engine.ts";

const OLDEST_VERSION = 150_000;
const POOL_SIZE = 10;
const BET_POOL_SIZE = 2;
/** The two pools, and one that listens for signals. */
export const CONNECTIONS_A_PROCESS = POOL_SIZE + BET_POOL_SIZE + 1;

// PostgreSQL overestimates the roll-ups, and would compile for seconds what runs in milliseconds.
const PLAN_OPTIONS = "-c jit=off";
// A plan made while the tables are nearly empty would scan them for ever.
const BET_PLAN_OPTIONS = `${PLAN_OPTIONS} -c enable_seqscan=off -c plan_cache_mode=force_generic_plan`;

export async function openPostgresEngine(url: string, log: Log): Promise<Engine> {
  const settings: pg.PoolConfig = {
    connectionString: url,
    application_name: "evenhand",
    types: columnTypes,
    connectionTimeoutMillis: 10 * SECOND,
    keepAlive: true,
  };
  const pool = createPool({ ...settings, max: POOL_SIZE, options: PLAN_OPTIONS }, log);
  await requireUsableServer(pool, url);
  const betSettings = { max: BET_POOL_SIZE, options: BET_PLAN_OPTIONS, pipeline: true };
  const betPool = createPool({ ...settings, ...betSettings }, log);
  const stopListeners: (() => Promise<void>)[] = [];

  return {
    kind: "postgres",
    pool,
    betPool,
    async listen(channel, listener) {
      stopListeners.push(await keepListening(settings, channel, listener));
    },
    async exclusively(name, work) {
      const client = await pool.connect();
      try {
        await client.query("select pg_advisory_lock(hashtext($1))", [name]);
        return await work();
      } finally {
        // Ending the connection frees the lock, whatever state the connection is in.
        client.release(true);
      }
    },
    async close() {
      await Promise.all([...stopListeners.map((stop) => stop()), pool.end(), betPool.end()]);
    },
  };
}

function createPool(settings: pg.PoolConfig, log: Log): pg.Pool {
  const pool = new pg.Pool(settings);
  pool.on("error", (error) => log.warn({ err: error }, "An idle database connection broke"));
  // A busy connection's error also fails its query, which is where it is handled.
  pool.on("connect", (client) => client.on("error", () => undefined));
  return pool;
}

async function requireUsableServer(pool: pg.Pool, url: string): Promise<void> {
  let version: number;
  try {
    const { rows } = await runSql(pool, "show server_version_num");
    version = Number(rows[0].server_version_num);
  } catch (error) {
    if (errorCodeOf(error) === "ERR_INVALID_URL") {
      throw new OperatorError(
        "DATABASE_URL is not a valid URL; check its port, and percent-encode any / ? or # in its password.",
      );
    }
    const tlsProblem = explainTlsError(error);
    if (tlsProblem) throw tlsProblem;
    const cause = (error instanceof Error && error.message) || errorCodeOf(error);
    throw new OperatorError(
      `Cannot reach the database at ${withoutCredentials(url)} (${cause}); check that PostgreSQL is running and that DATABASE_URL is right.`,
    );
  }
  if (version < OLDEST_VERSION) {
    throw new OperatorError("This PostgreSQL is too old; upgrade it to version 15 or later.");
  }
}

function withoutCredentials(url: string): string {
  return url.replace(/^[a-z]+:\/\/(.*@)?/, "").replace(/\?.*/, "");
}

async function keepListening(
  settings: pg.ClientConfig,
  channel: string,
  listener: Listener,
): Promise<() => Promise<void>> {
  let client: pg.Client;
  let retry: NodeJS.Timeout | undefined;
  let stopped = false;

  async function connect(): Promise<void> {
    client = new pg.Client(settings);
    client.on("notification", ({ payload }) => listener.onNotification(payload ?? ""));
    client.on("error", reconnectSoon);
    client.on("end", reconnectSoon);
    await client.connect();
    await client.query(`listen ${channel}`);
  }

  function reconnectSoon(): void {
    if (stopped || retry) return;
    retry = setTimeout(() => {
      retry = undefined;
      connect().then(listener.onReconnect, reconnectSoon);
    }, SECOND);
  }

  await connect();
  return async () => {
    stopped = true;
    clearTimeout(retry);
    await client.end();
  };
}
