import { type Generated, sql } from "kysely";
import { type LedgerReport, verifyLedger } from "#modules/base/ledger";
import { rewardsMatchLedger } from "#modules/betting/bonuses";
import { roundsMatchLedger, withholdingsMatchLedger } from "#modules/betting/wagers";
import { commissionsMatchLedger } from "#modules/business/agents";
import { paymentsMatchLedger } from "#modules/business/cashier";
import { jackpotsMatchRounds } from "#modules/products/house-games";
import { seatsMatchLedger } from "#modules/products/poker";
import { vendorCallsMatchRounds } from "#modules/products/vendor-games";
import type { Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";

/** The ledger's own checks, and those of every module that keeps figures which must agree with it. */
export function verifyEverything(db: Sql): Promise<LedgerReport> {
  return verifyLedger(db, [
    roundsMatchLedger,
    jackpotsMatchRounds,
    withholdingsMatchLedger,
    ...seatsMatchLedger,
    vendorCallsMatchRounds,
    rewardsMatchLedger,
    commissionsMatchLedger,
    ...paymentsMatchLedger,
  ]);
}

export async function recordCheck(
  { db, clock, log }: Platform,
  { problems }: LedgerReport,
): Promise<void> {
  if (problems.length > 0) log.error({ problems }, "The books do not balance");
  await sql`
    insert into ledger_checks (checked_at, problems) values (${clock.now()}, ${problems.length})
    on conflict (only_row) do update set checked_at = excluded.checked_at, problems = excluded.problems`.execute(
    db,
  );
}

declare module "#platform/database/sql" {
  interface Tables {
    ledgerChecks: { onlyRow: Generated<boolean>; checkedAt: Date; problems: number };
  }
}
