import { existsSync } from "node:fs";
import { sql } from "kysely";
import { paymentsMatchLedger } from "#modules/cashier";
import { jackpotsMatchRounds } from "#modules/games";
import { type LedgerReport, verifyLedger } from "#modules/ledger";
import { rewardsMatchLedger } from "#modules/promotions";
import { vendorCallsMatchRounds } from "#modules/vendors";
import { roundsMatchLedger } from "#modules/wagers";
import { type Config, readConfig } from "#platform/config";
import { embeddedDatabasePath } from "#platform/database/embedded-engine";
import { openDatabase } from "#platform/database/open-database";
import type { Sql } from "#platform/database/sql";
import { createLog } from "#platform/log";
import { OperatorError } from "#platform/operator-error";
import { environmentWith, type Flags } from "./flags.ts";

/** The ledger's own checks, and those of every module that keeps figures which must agree with it. */
export function verifyEverything(db: Sql): Promise<LedgerReport> {
  return verifyLedger(db, [
    roundsMatchLedger,
    jackpotsMatchRounds,
    vendorCallsMatchRounds,
    rewardsMatchLedger,
    ...paymentsMatchLedger,
  ]);
}

export async function verifyBooks(flags: Flags): Promise<void> {
  const { transfers, wallets, problems } = await readReport(readConfig(environmentWith(flags)));
  if (problems.length === 0) {
    console.log(`The books balance: ${transfers} transfers and ${wallets} wallets checked.`);
    return;
  }
  console.error(["The books do not balance:", ...problems].join("\n  - "));
  process.exitCode = 1;
}

// It only reads: no migration, no stamp and no key.
async function readReport(config: Config): Promise<LedgerReport> {
  if (!config.databaseUrl && !existsSync(embeddedDatabasePath(config.dataDir))) {
    throw noLedger(`the data folder ${config.dataDir}`);
  }
  const { db, engine } = await openDatabase(config, createLog(config.logLevel));
  try {
    const { rows } = await sql`select from pg_tables where tablename = 'entries'`.execute(db);
    if (rows.length === 0) throw noLedger("this database");
    return await verifyEverything(db);
  } finally {
    await engine.close();
  }
}

function noLedger(place: string): OperatorError {
  return new OperatorError(
    `There is no ledger in ${place}; pass the --data-dir or --database-url that the site runs with.`,
  );
}
