import { commissionsMatchLedger } from "#modules/agents";
import { paymentsMatchLedger } from "#modules/cashier";
import { jackpotsMatchRounds } from "#modules/games";
import { type LedgerReport, verifyLedger } from "#modules/ledger";
import { seatsMatchLedger } from "#modules/poker";
import { rewardsMatchLedger } from "#modules/promotions";
import { vendorCallsMatchRounds } from "#modules/vendors";
import { roundsMatchLedger } from "#modules/wagers";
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
