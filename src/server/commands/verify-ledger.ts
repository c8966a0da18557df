import type { LedgerReport } from "#modules/base/ledger";
import { verifyEverything } from "#modules/desks/health";
import { OperatorError } from "#platform/operator-error";
import type { Flags } from "./flags.ts";
import { configFrom } from "./read-flags.ts";
import { withSiteDatabase } from "./with-site-database.ts";

export async function verifyBooks(flags: Flags): Promise<void> {
  const config = configFrom(flags);
  await withSiteDatabase(config, async ({ db, isOlder }) => {
    if (isOlder)
      throw new OperatorError(
        "This database is from an older release; start Evenhand once, then run this again.",
      );
    printReport(await verifyEverything(db));
  });
}

export function printReport({ transfers, wallets, problems }: LedgerReport): void {
  if (problems.length === 0) {
    console.log(`The books balance: ${transfers} transfers and ${wallets} wallets checked.`);
    return;
  }
  console.error(["The books do not balance:", ...problems].join("\n  - "));
  process.exitCode = 1;
}
