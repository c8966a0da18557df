import { randomUUID } from "node:crypto";
import { measureAgainstPgbench } from "./against-pgbench.ts";
import type { Row } from "./row.ts";
import { jsonPost } from "./send-load.ts";

const BET = JSON.stringify({ gameId: "dice", stake: "1.00", bet: { over: 50 } });

export function measureDiceBets(): Promise<Row> {
  return measureAgainstPgbench({ setUp: async (_, tokens) => async () => betsOf(tokens) }, 1);
}

function betsOf(tokens: string[]): () => string {
  return () => {
    const token = tokens[Math.floor(Math.random() * tokens.length)];
    const headers = [`Authorization: Bearer ${token}`, `Idempotency-Key: ${randomUUID()}`];
    return jsonPost("/wps/game/play", headers, BET);
  };
}
