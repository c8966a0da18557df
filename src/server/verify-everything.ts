import { type LedgerReport, verifyLedger } from "#modules/base/ledger";
import { rewardsMatchLedger } from "#modules/betting/bonuses";
import { roundsMatchLedger } from "#modules/betting/wagers";
import { commissionsMatchLedger } from "#modules/business/agents";
import { paymentsMatchLedger } from "#modules/business/cashier";
import { jackpotsMatchRounds } from "#modules/products/house-games";
import { seatsMatchLedger } from "#modules/products/poker";
import { vendorCallsMatchRounds } from "#modules/products/vendor-games";
import type { Sql } from "#platform/database/sql";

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
