import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, chownSync, mkdtempSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { findPostgresProgram } from "./programs.js";

/** A PostgreSQL of our own, in a temporary folder, for tests and benchmarks. */
export interface Postgres {
  /** Without a database name. */
  url: string;
  /** Ends it with no checkpoint, so that it recovers from its log. */
  crashAndRestart(): Promise<void>;
  /** Restarts it as a point-in-time recovery ends. */
  recoverOnNewTimeline(): Promise<void>;
  stop(): Promise<void>;
}

const NOT_DURABLE = ["-c", "fsync=off", "-c", "full_page_writes=off"];

export function postgresProgram(name: string): string {
  const path = findPostgresProgram(name);
  if (!path) throw new Error("Install the PostgreSQL server, version 15 or later.");
  return path;
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** With `replicaOf`, it is a streaming replica of that server. */
export async function startPostgres({
  durable,
  replicaOf,
}: {
  durable: boolean;
  replicaOf?: Postgres;
}): Promise<Postgres> {
  const folder = mkdtempSync(join(tmpdir(), "evenhand-postgres-"));
  const options = { cwd: folder, stdio: "ignore", ...unprivilegedOwner(folder) } as const;
  const initArguments = ["-D", folder, "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-sync"];
  const copyArguments = ["-D", folder, "-d", `${replicaOf?.url}`, "-R", "-c", "fast", "--no-sync"];
  if (replicaOf) execFileSync(postgresProgram("pg_basebackup"), copyArguments, options);
  else execFileSync(postgresProgram("initdb"), initArguments, options);

  const port = await freePort();
  const place = ["-D", folder, "-k", folder, "-h", "127.0.0.1", "-p", String(port)];
  const settings = ["-c", "max_connections=200", ...(durable ? [] : NOT_DURABLE)];
  const url = `postgres://postgres@127.0.0.1:${port}`;

  /** Gives the function that ends the server. */
  async function run(): Promise<() => Promise<unknown>> {
    const server = spawn(postgresProgram("postgres"), [...place, ...settings], options);
    const exited = once(server, "exit");
    await waitUntilAnswering(url);
    return () => {
      server.kill("SIGQUIT");
      return exited;
    };
  }

  let end = await run();
  if (!replicaOf) await keepTimeOfTests(url);
  return {
    url,
    async crashAndRestart() {
      await end();
      end = await run();
    },
    async recoverOnNewTimeline() {
      await end();
      writeFileSync(join(folder, "recovery.signal"), "");
      appendFileSync(
        join(folder, "postgresql.conf"),
        "restore_command = 'false'\nhot_standby = off\n",
      );
      end = await run();
    },
    async stop() {
      await end();
      await rm(folder, { recursive: true, force: true });
    },
  };
}

export async function runStatement(url: string, text: string): Promise<pg.QueryResult> {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(text).finally(() => client.end());
}

/**
 * In a test run, every new database tells the time that `test/support/test-time.ts` has set.
 * libfaketime would move the server's own timers too, and makes them fire at random.
 */
async function keepTimeOfTests(url: string): Promise<void> {
  const shift = Number(process.env.TEST_TIME_SHIFT ?? 0);
  if (shift === 0) return;
  const statements = Object.entries({ now: "stable", clock_timestamp: "volatile" }).map(
    ([name, volatility]) => `
      alter function pg_catalog.${name} rename to true_${name};
      create function pg_catalog.${name}() returns timestamptz language sql ${volatility} parallel safe
        return true_${name}() + make_interval(secs => ${shift / 1_000});`,
  );
  for (const database of ["template1", "postgres"]) {
    await runStatement(`${url}/${database}`, statements.join(""));
  }
}

// PostgreSQL refuses to run as root.
function unprivilegedOwner(folder: string): { uid?: number; gid?: number } {
  if (process.getuid?.() !== 0) return {};
  const idOf = (flag: string): number => Number(execFileSync("id", [flag, "nobody"]));
  const owner = { uid: idOf("-u"), gid: idOf("-g") };
  chownSync(folder, owner.uid, owner.gid);
  return owner;
}

async function waitUntilAnswering(url: string): Promise<void> {
  for (let attempt = 0; attempt < 300; attempt += 1) {
    if (await runStatement(`${url}/postgres`, "select 1").catch(() => false)) return;
    await sleep(100);
  }
  throw new Error("PostgreSQL did not start within 30 seconds.");
}
