import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { runCommand, startServer } from "../scripts/built-command.ts";
import { postgresProgram, runStatement, startPostgres } from "../scripts/postgres.ts";
import { registerMembers } from "./register-members.ts";
import type { Row } from "./row.ts";
import { sendLoad } from "./send-load.ts";
import { waitForRollUps } from "./wait-for-roll-ups.ts";

const MEMBERS = 500;
const CONNECTIONS = 64;
const SECONDS = Number(process.env.BENCH_SECONDS ?? 15);
const WARM_UP_SECONDS = Math.min(5, SECONDS);

/** Makes a turn's requests before its clock starts. */
export type PrepareTurn = (seconds: number) => Promise<() => string | undefined>;

interface Bets {
  /** The server's settings. */
  variables?: Record<string, string>;
  /** What the reply to an accepted bet holds, where HTTP 200 does not say so. */
  acceptance?: string;
  /** Takes the server's address and its members' tokens. */
  setUp(url: string, tokens: string[]): Promise<PrepareTurn>;
}

/** Whole bets a second over HTTP, as a ratio to pgbench on the same PostgreSQL. */
export async function measureAgainstPgbench(bets: Bets, target: number): Promise<Row> {
  const postgres = await startPostgres({ durable: true });
  try {
    for (const name of ["baseline", "site"]) {
      await runStatement(`${postgres.url}/postgres`, `create database ${name}`);
    }
    await pgbench(["-i", "-s", "64", `${postgres.url}/baseline`]);
    const ratios = await alternate(bets, `${postgres.url}/baseline`, `${postgres.url}/site`);
    const verified = await runCommand([
      "ledger",
      "verify",
      "--database-url",
      `${postgres.url}/site`,
    ]);
    if (verified.status !== 0) throw new Error(verified.stderr);
    console.log(verified.stdout.trim());

    const [, median = 0] = ratios.sort((first, second) => first - second);
    return {
      figure: `${median.toFixed(2)} × pgbench`,
      target: `at least ${target.toFixed(1)}`,
      met: median >= target,
    };
  } finally {
    await postgres.stop();
  }
}

async function alternate(
  { variables, acceptance, setUp }: Bets,
  baselineUrl: string,
  databaseUrl: string,
): Promise<number[]> {
  const server = await startServer(["--database-url", databaseUrl, "--no-rate-limits"], variables);
  try {
    const prepareTurn = await setUp(server.url, await registerMembers(server.url, MEMBERS));
    await waitForRollUps(databaseUrl);
    const load = { url: server.url, connections: CONNECTIONS, acceptance };
    const warmUp = await prepareTurn(WARM_UP_SECONDS);
    await sendLoad({ ...load, seconds: WARM_UP_SECONDS, nextRequest: warmUp });
    const ratios: number[] = [];
    for (let turn = 1; turn <= 3; turn += 1) {
      const nextRequest = await prepareTurn(SECONDS);
      const baseline = await baselineRate(baselineUrl);
      const started = performance.now();
      const { accepted, refused } = await sendLoad({ ...load, seconds: SECONDS, nextRequest });
      // The clock runs until the totals have caught up, so roll-ups that lag lower the figure.
      await waitForRollUps(databaseUrl);
      const rate = accepted / ((performance.now() - started) / 1000);
      console.log(
        `pgbench ${baseline.toFixed(0)}/s, bets ${rate.toFixed(0)}/s, ${refused} refused`,
      );
      ratios.push(rate / baseline);
    }
    return ratios;
  } finally {
    await server.stop();
  }
}

async function pgbench(parameters: string[]): Promise<string> {
  return (await promisify(execFile)(postgresProgram("pgbench"), parameters)).stdout;
}

async function baselineRate(url: string): Promise<number> {
  const clients = ["-c", String(CONNECTIONS), "-j", "2", "-M", "prepared"];
  const report = await pgbench([...clients, "-T", String(SECONDS), url]);
  return Number(/tps = ([\d.]+)/.exec(report)?.[1]);
}
