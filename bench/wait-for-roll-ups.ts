import { setTimeout as sleep } from "node:timers/promises";
import { runStatement } from "../scripts/postgres.ts";

const PATIENCE = 300_000;

/** Waits until every event is handled, and no process is still filling in the demo's history. */
export async function waitForRollUps(databaseUrl: string): Promise<void> {
  const work = `select from outbox union all select from pg_locks where locktype = 'advisory' limit 1`;
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(50)) {
    if ((await runStatement(databaseUrl, work)).rowCount === 0) return;
  }
  throw new Error("The roll-ups did not catch up.");
}
