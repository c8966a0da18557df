import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { runStatement } from "../scripts/postgres.ts";
import { type Bets, type PrepareTurn, ratioRow, withBench } from "./against-pgbench.ts";
import { enrolMembers } from "./enrol-members.ts";
import type { Row } from "./row.ts";
import { jsonPost } from "./send-load.ts";
import { PASSWORD } from "./sign-in.ts";

type Stock = Record<"rounds" | "bytes" | "logged" | "pages", number>;

const BET = JSON.stringify({ gameId: "dice", stake: "1.00", bet: { over: 50 } });

/** An idle connection reports its counts within ten seconds. */
const STATISTICS_LAG = 10_500;

const dice: Bets = { variables: { DEMO_PASSWORD: PASSWORD }, setUp };

export function measureDiceBets(): Promise<Row> {
  return withBench(dice, async ({ compare, play, tokens }) => {
    const row = ratioRow(await compare(), 1.25);
    const hot = await play(betsOf(tokens.slice(0, 1)));
    return { ...row, figure: `${row.figure}; one player alone ${hot.summary}` };
  });
}

/** What a bet adds to the whole database, and the pages that it touches as ten times the rounds are stored. */
export function measureStoredRounds(): Promise<Row> {
  return withBench(dice, async ({ play, databaseUrl }) => {
    const start = await takeStock(databaseUrl);
    let latest = start;
    const pagesByTurn: number[] = [];
    while (latest.rounds < start.rounds * 10) {
      const before = latest;
      await play();
      latest = await takeStock(databaseUrl);
      pagesByTurn.push(perBet("pages", before, latest));
    }
    const [bytes, logged] = [perBet("bytes", start, latest), perBet("logged", start, latest)];
    const [first = 0, last = 0] = [pagesByTurn[0], pagesByTurn.at(-1)];
    const pages = `${first} pages from ${start.rounds} rounds on, ${last} up to ${latest.rounds}`;
    return {
      figure: `${bytes} bytes a bet, and ${logged} of log; ${pages}`,
      target: "at most 700 bytes; pages within 20%",
      met: bytes <= 700 && last <= first * 1.2,
    };
  });
}

function perBet(figure: keyof Stock, before: Stock, after: Stock): number {
  return Math.round((after[figure] - before[figure]) / (after.rounds - before.rounds));
}

/** Without the outbox, which is empty again and uses its pages over. */
async function takeStock(databaseUrl: string): Promise<Stock> {
  await sleep(STATISTICS_LAG);
  const { rows } = await runStatement(
    databaseUrl,
    `select (select count(*) from rounds)::float8 as rounds,
      sum(pg_total_relation_size(relid))::float8 as bytes,
      (pg_current_wal_lsn() - '0/0')::float8 as logged,
      sum(heap_blks_hit + heap_blks_read + coalesce(idx_blks_hit + idx_blks_read, 0))::float8 as pages
    from pg_statio_user_tables where relname <> 'outbox'`,
  );
  return rows[0];
}

async function setUp(url: string, tokens: string[]): Promise<PrepareTurn> {
  await enrolMembers(url, tokens);
  return async () => betsOf(tokens);
}

function betsOf(tokens: string[]): () => string {
  return () => {
    const token = tokens[Math.floor(Math.random() * tokens.length)];
    const headers = [`Authorization: Bearer ${token}`, `Idempotency-Key: ${randomUUID()}`];
    return jsonPost("/wps/game/play", headers, BET);
  };
}
