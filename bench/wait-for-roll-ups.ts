import { setTimeout as sleep } from "node:timers/promises";
import { runStatement } from "../scripts/postgres.ts";

const PATIENCE = 300_000;

export async function waitForRollUps(databaseUrl: string): Promise<void> {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(50)) {
    if ((await runStatement(databaseUrl, "select from outbox limit 1")).rowCount === 0) return;
  }
  throw new Error("The roll-ups did not catch up.");
}
