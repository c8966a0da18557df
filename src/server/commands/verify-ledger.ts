import type { LedgerReport } from "#modules/ledger";
import { readConfig } from "#platform/config";
import { verifyEverything } from "../verify-everything.ts";
import { environmentWith, type Flags } from "./flags.ts";
import { withSiteDatabase } from "./open-site-database.ts";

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
