import { randomUUID } from "node:crypto";
import { measureAgainstPgbench, type PrepareTurn } from "./against-pgbench.ts";
import { enrolMembers } from "./enrol-members.ts";
import type { Row } from "./row.ts";
import { jsonPost } from "./send-load.ts";
import { PASSWORD } from "./sign-in.ts";

const BET = JSON.stringify({ gameId: "dice", stake: "1.00", bet: { over: 50 } });

export function measureDiceBets(): Promise<Row> {
  return measureAgainstPgbench({ variables: { DEMO_PASSWORD: PASSWORD }, setUp }, 1);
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
