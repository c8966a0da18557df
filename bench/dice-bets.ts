import { randomUUID } from "node:crypto";
import { runStatement } from "../scripts/postgres.ts";
import { type Bets, type PrepareTurn, ratioRow, withBench } from "./against-pgbench.ts";
import { enrolMembers } from "./enrol-members.ts";
import type { Row } from "./row.ts";
import { jsonPost } from "./send-load.ts";
import { PASSWORD } from "./sign-in.ts";

const BET = JSON.stringify({ gameId: "dice", stake: "1.00", bet: { over: 50 } });

const dice: Bets = { variables: { DEMO_PASSWORD: PASSWORD }, setUp };

export function measureDiceBets(): Promise<Row> {
  return withBench(dice, async ({ compare, play, tokens }) => {
    const row = ratioRow(await compare(), 1.25);
    const hot = await play(betsOf(tokens.slice(0, 1)));
    return { ...row, figure: `${row.figure}; one player alone ${hot.summary}` };
  });
}

/** The same ratio twice, with real bets played in between until ten times the rounds are stored. */
export function measureStoredRounds(): Promise<Row> {
  return withBench(dice, async ({ compare, play, databaseUrl }) => {
    const countRounds = async (): Promise<number> =>
      (await runStatement(databaseUrl, "select count(*)::integer from rounds")).rows[0].count;
    const early = await compare();
    const stored = await countRounds();
    while ((await countRounds()) < stored * 10) await play();
    const late = await compare();
    return {
      figure: `${early.ratio.toFixed(2)} up to ${stored} rounds, ${late.ratio.toFixed(2)} past ten times that`,
      target: "within 20%",
      met: late.ratio >= early.ratio * 0.8,
    };
  });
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
