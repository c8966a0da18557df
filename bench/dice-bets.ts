import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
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
const WARM_UP_SECONDS = 5;
const BET = JSON.stringify({ gameId: "dice", stake: "1.00", bet: { over: 50 } });

/** Whole dice bets a second over HTTP, as a ratio to pgbench on the same PostgreSQL. */
export async function measureDiceBets(): Promise<Row> {
  const postgres = await startPostgres({ durable: true });
  try {
    for (const name of ["baseline", "site"]) {
      await runStatement(`${postgres.url}/postgres`, `create database ${name}`);
    }
    await pgbench(["-i", "-s", "64", `${postgres.url}/baseline`]);
    const ratios = await alternate(`${postgres.url}/baseline`, `${postgres.url}/site`);
    const verified = await runCommand([
      "ledger",
      "verify",
      "--database-url",
      `${postgres.url}/site`,
    ]);
    if (verified.status !== 0) throw new Error(verified.stderr);
    console.log(verified.stdout.trim());

    const [, median = 0] = ratios.sort((first, second) => first - second);
    return { figure: `${median.toFixed(2)} × pgbench`, target: "at least 1.0", met: median >= 1 };
  } finally {
    await postgres.stop();
  }
}

async function alternate(baselineUrl: string, databaseUrl: string): Promise<number[]> {
  const server = await startServer(["--database-url", databaseUrl, "--no-rate-limits"]);
  try {
    const nextRequest = betsOf(await registerMembers(server.url, MEMBERS));
    const load = { url: server.url, connections: CONNECTIONS, nextRequest };
    await sendLoad({ ...load, seconds: WARM_UP_SECONDS });
    const ratios: number[] = [];
    for (let turn = 1; turn <= 3; turn += 1) {
      const baseline = await baselineRate(baselineUrl);
      const started = performance.now();
      const { accepted, refused } = await sendLoad({ ...load, seconds: SECONDS });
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

function betsOf(tokens: string[]): () => string {
  return () =>
    [
      "POST /wps/game/play HTTP/1.1",
      "Host: 127.0.0.1",
      `Authorization: Bearer ${tokens[Math.floor(Math.random() * tokens.length)]}`,
      `Idempotency-Key: ${randomUUID()}`,
      "Content-Type: application/json",
      `Content-Length: ${BET.length}`,
      "",
      BET,
    ].join("\r\n");
}
