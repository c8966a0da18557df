import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "../config.ts";
import type { Log } from "../log.ts";
import { createKysely } from "./create-kysely.ts";
import type { Engine, Purpose } from "./engine.ts";
import { pipelinedTransactions, type RunTransaction } from "./pipelined-transaction.ts";
import { openPostgresEngine } from "./postgres-engine.ts";
import type { Sql } from "./sql.ts";

export interface Database {
  engine: Engine;
  db: Sql;
  /** Its statements may take hours. */
  patientDb: Sql;
  /** For batches of bets only. */
  inBetTransaction: RunTransaction;
}

export async function openDatabase(
  config: Config,
  log: Log,
  purpose: Purpose = "command",
): Promise<Database> {
  const engine = await openEngine(config, log, purpose);
  const db = createKysely(engine.pool);
  const inBetTransaction: RunTransaction =
    engine.kind === "embedded"
      ? (work) => db.transaction().execute(work)
      : pipelinedTransactions(engine.betPool);
  return { engine, db, patientDb: createKysely(engine.patientPool), inBetTransaction };
}

async function openEngine(config: Config, log: Log, purpose: Purpose): Promise<Engine> {
  const { databaseUrl: url, replicaUrl } = config;
  if (url) return openPostgresEngine({ url, replicaUrl }, log, purpose);
  const { openEmbeddedEngine } = await import("./embedded-engine.ts");
  return openEmbeddedEngine(config.dataDir, embeddedDatabasePath(config));
}

/** Whether opening the database would make an embedded one. */
export function lacksDataFolder(config: Config): boolean {
  return !config.databaseUrl && !existsSync(embeddedDatabasePath(config));
}

function embeddedDatabasePath({ dataDir }: Config): string {
  return join(dataDir, "database");
}
