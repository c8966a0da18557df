import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { runCommand, type Server, startServer } from "../scripts/built-command.ts";
import { postgresProgram, runStatement, startPostgres } from "../scripts/postgres.ts";
import { registerMembers } from "./register-members.ts";
import type { Row } from "./row.ts";
import { sendLoad, type Tally } from "./send-load.ts";
import { waitForRollUps } from "./wait-for-roll-ups.ts";

const MEMBERS = 500;
const CONNECTIONS = 64;
const SECONDS = Number(process.env.BENCH_SECONDS ?? 15);
const WARM_UP_SECONDS = Math.min(5, SECONDS);

/** Makes a turn's requests before its clock starts. */
export type PrepareTurn = (seconds: number) => Promise<() => string | undefined>;

interface Turn {
  /** Accepted bets a second. */
  rate: number;
  summary: string;
}

export interface Bets {
  /** The server's settings. */
  variables?: Record<string, string>;
  /** What the reply to an accepted bet holds, where HTTP 200 does not say so. */
  acceptance?: string;
  /** Takes the server's address and its members' tokens. */
  setUp(url: string, tokens: string[]): Promise<PrepareTurn>;
}

export interface Bench {
  databaseUrl: string;
  tokens: string[];
  /** One turn of bets, and no baseline. */
  play(nextRequest?: () => string): Promise<Turn>;
  /** Three turns of each side by turns. Gives the one with the median ratio. */
  compare(): Promise<Turn & { ratio: number }>;
}

/** Runs work on a warmed-up site beside a pgbench database, and then checks the books. */
export async function withBench(bets: Bets, work: (bench: Bench) => Promise<Row>): Promise<Row> {
  const postgres = await startPostgres({ durable: true });
  const [baselineUrl, databaseUrl] = [`${postgres.url}/baseline`, `${postgres.url}/site`];
  let server: Server | undefined;
  try {
    await runStatement(`${postgres.url}/postgres`, "create database baseline");
    await runStatement(`${postgres.url}/postgres`, "create database site");
    await pgbench(["-i", "-s", "64", baselineUrl]);
    server = await startServer(["--database-url", databaseUrl, "--no-rate-limits"], bets.variables);
    const row = await work(await prepareBench(bets, server.url, databaseUrl, baselineUrl));

    const verified = await runCommand(["ledger", "verify", "--database-url", databaseUrl]);
    if (verified.status !== 0) throw new Error(verified.stderr);
    console.log(verified.stdout.trim());
    return row;
  } finally {
    await server?.stop();
    await postgres.stop();
  }
}

async function prepareBench(
  { acceptance, setUp }: Bets,
  url: string,
  databaseUrl: string,
  baselineUrl: string,
): Promise<Bench> {
  const tokens = await registerMembers(url, MEMBERS);
  const prepareTurn = await setUp(url, tokens);
  await waitForRollUps(databaseUrl);

  async function timeTurn(seconds: number, nextRequest: () => string | undefined): Promise<Turn> {
    const started = performance.now();
    const tally = await sendLoad({
      url,
      connections: CONNECTIONS,
      acceptance,
      seconds,
      nextRequest,
    });
    // The clock runs until the totals have caught up, so roll-ups that lag lower the figure.
    await waitForRollUps(databaseUrl);
    const rate = tally.waits.length / ((performance.now() - started) / 1000);
    return { rate, summary: summarise(rate, tally) };
  }

  async function compare(): ReturnType<Bench["compare"]> {
    const turns = [];
    while (turns.length < 3) {
      const nextRequest = await prepareTurn(SECONDS);
      const baseline = await baselineRate(baselineUrl);
      const turn = await timeTurn(SECONDS, nextRequest);
      console.log(`pgbench ${baseline.toFixed(0)}/s, bets ${turn.summary}`);
      turns.push({ ...turn, ratio: turn.rate / baseline });
    }
    return turns.sort((first, second) => first.ratio - second.ratio)[1] as (typeof turns)[1];
  }

  await timeTurn(WARM_UP_SECONDS, await prepareTurn(WARM_UP_SECONDS));
  const play: Bench["play"] = async (given) =>
    timeTurn(SECONDS, given ?? (await prepareTurn(SECONDS)));
  return { databaseUrl, tokens, play, compare };
}

function summarise(rate: number, { waits, refused }: Tally): string {
  const sorted = Float64Array.from(waits).sort();
  const at = (share: number): string =>
    `${sorted[Math.floor(sorted.length * share)]?.toFixed(0)} ms`;
  return `${rate.toFixed(0)}/s, median ${at(0.5)}, 99th ${at(0.99)}, ${refused} refused`;
}

export function ratioRow({ ratio, summary }: Turn & { ratio: number }, target: number): Row {
  return {
    figure: `${ratio.toFixed(2)} × pgbench (${summary})`,
    target: `at least ${target}`,
    met: ratio >= target,
  };
}

async function pgbench(parameters: string[]): Promise<string> {
  return (await promisify(execFile)(postgresProgram("pgbench"), parameters)).stdout;
}

async function baselineRate(url: string): Promise<number> {
  const clients = ["-c", String(CONNECTIONS), "-j", "2", "-M", "prepared"];
  const report = await pgbench([...clients, "-T", String(SECONDS), url]);
  return Number(/tps = ([\d.]+)/.exec(report)?.[1]);
}
