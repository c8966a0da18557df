import { commissionsMatchLedger } from "#modules/agents";
import { paymentsMatchLedger } from "#modules/cashier";
import { jackpotsMatchRounds } from "#modules/games";
import { type LedgerReport, verifyLedger } from "#modules/ledger";
import { seatsMatchLedger } from "#modules/poker";
import { rewardsMatchLedger } from "#modules/promotions";
import { vendorCallsMatchRounds } from "#modules/vendors";
import { roundsMatchLedger } from "#modules/wagers";
import { readConfig } from "#platform/config";
import type { Sql } from "#platform/database/sql";
import { environmentWith, type Flags } from "./flags.ts";
import { withSiteDatabase } from "./open-site-database.ts";

/** The ledger's own checks, and those of every module that keeps figures which must agree with it. */
export function verifyEverything(db: Sql): Promise<LedgerReport> {
  return verifyLedger(db, [
    roundsMatchLedger,
    jackpotsMatchRounds,
    ...seatsMatchLedger,
    vendorCallsMatchRounds,
    rewardsMatchLedger,
    commissionsMatchLedger,
    ...paymentsMatchLedger,
  ]);
}

export async function verifyBooks(flags: Flags): Promise<void> {
  const config = readConfig(environmentWith(flags));
  printReport(await withSiteDatabase(config, ({ db }) => verifyEverything(db)));
}

export function printReport({ transfers, wallets, problems }: LedgerReport): void {
  if (problems.length === 0) {
    console.log(`The books balance: ${transfers} transfers and ${wallets} wallets checked.`);
    return;
  }
  console.error(["The books do not balance:", ...problems].join("\n  - "));
  process.exitCode = 1;
}
