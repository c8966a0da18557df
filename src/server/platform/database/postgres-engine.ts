import { setTimeout as sleep } from "node:timers/promises";
import type pg from "pg";
import { HOUR, MINUTE, SECOND } from "../clock.ts";
import type { Log } from "../log.ts";
import { errorCodeOf, explainTlsError, OperatorError } from "../operator-error.ts";
import { columnTypes, type Engine, type Purpose, runSql } from "./engine.ts";
import { GuardedPool, silenceError, type Waits } from "./guarded-pool.ts";
import { type Lifeline, type LifelineState, openLifeline } from "./lifeline.ts";

const OLDEST_VERSION = 150_000;
const POOL_SIZE = 10;
/** Two lanes, and one for bets that were set aside. */
const BET_POOL_SIZE = 3;
const PATIENT_POOL_SIZE = 3;
/** The three pools and the lifeline. */
export const CONNECTIONS_A_PROCESS = POOL_SIZE + BET_POOL_SIZE + PATIENT_POOL_SIZE + 1;

// PostgreSQL overestimates the roll-ups, and would compile for seconds what runs in milliseconds.
const PLAN_OPTIONS = "-c jit=off";
// A plan made while the tables are nearly empty would scan them for ever.
const BET_PLAN_OPTIONS = `${PLAN_OPTIONS} -c enable_seqscan=off -c plan_cache_mode=force_generic_plan`;

const WAITS = {
  requests: { lock: 5 * SECOND, statement: 20 * SECOND, idleInTransaction: 8 * SECOND },
  bets: { lock: SECOND / 2, statement: 6 * SECOND, idleInTransaction: 5 * SECOND },
  patient: { lock: 10 * MINUTE, statement: 12 * HOUR, idleInTransaction: 10 * MINUTE },
} satisfies Record<string, Waits>;

const CLOSE_PATIENCE = 2 * SECOND;

export async function openPostgresEngine(
  { url, replicaUrl }: { url: string; replicaUrl: string | undefined },
  log: Log,
  purpose: Purpose,
): Promise<Engine> {
  const settings: pg.PoolConfig = {
    connectionString: url,
    application_name: "evenhand",
    types: columnTypes,
    connectionTimeoutMillis: 5 * SECOND,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10 * SECOND,
    options: PLAN_OPTIONS,
  };
  const usualWaits = purpose === "serve" ? WAITS.requests : WAITS.patient;
  const pool = new GuardedPool({ ...settings, max: POOL_SIZE }, usualWaits, log);
  await requireUsableServer(pool, url);
  const betSettings = { max: BET_POOL_SIZE, options: BET_PLAN_OPTIONS };
  const betPool = new GuardedPool({ ...settings, ...betSettings }, WAITS.bets, log);
  const patientPool = new GuardedPool({ ...settings, max: PATIENT_POOL_SIZE }, WAITS.patient, log);
  const pools = [pool, betPool, patientPool];
  const replica = replicaUrl
    ? replicaPools({ ...settings, connectionString: replicaUrl }, log)
    : undefined;
  const everyPool = [...pools, ...Object.values(replica ?? {})];
  let lifeline: Lifeline | undefined;

  function follow(state: LifelineState): void {
    if (state !== "up") log.warn({ state }, "The database's heartbeat has stopped");
    for (const each of pools) {
      each.isDown = state === "silent";
      // What cut the lifeline may have cut its idle neighbours too.
      if (state !== "up") each.drop(state === "silent" ? "all" : "idle");
    }
  }

  return {
    kind: "postgres",
    pool,
    betPool,
    patientPool,
    replica,
    async listen(channel, listener) {
      lifeline = await openLifeline(settings, channel, listener, follow);
    },
    isListening: () => lifeline?.isUp() ?? false,
    tryLock: (name) => lifeline?.tryLock(name) ?? Promise.reject(silenceError()),
    exclusively: (name, work) => exclusively(patientPool, name, work),
    async close() {
      const ended = Promise.all([lifeline?.close(), ...everyPool.map((each) => each.end())]);
      await Promise.race([ended, sleep(CLOSE_PATIENCE, undefined, { ref: false })]);
      for (const each of everyPool) each.drop("all");
    },
  };
}

function replicaPools(
  settings: pg.PoolConfig,
  log: Log,
): Record<"pool" | "patientPool", GuardedPool> {
  return {
    pool: new GuardedPool({ ...settings, max: POOL_SIZE }, WAITS.requests, log),
    patientPool: new GuardedPool({ ...settings, max: PATIENT_POOL_SIZE }, WAITS.patient, log),
  };
}

async function exclusively<Value>(
  pool: pg.Pool,
  name: string,
  work: () => Promise<Value>,
): Promise<Value> {
  const client = await pool.connect();
  try {
    await client.query("select pg_advisory_lock(hashtext($1))", [name]);
    return await work();
  } finally {
    // Ending the connection frees the lock, whatever state the connection is in.
    client.release(true);
  }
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
