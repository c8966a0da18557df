import { type Generated, sql } from "kysely";
import type * as contract from "#contract/admin/reports";
import type { ReplyOf } from "#contract/endpoint";
import {
  type Audit,
  checkAndSeal,
  type LedgerReport,
  verifyLedger,
  verifySeal,
} from "#modules/base/ledger";
import { rewardsMatchLedger } from "#modules/betting/bonuses";
import { roundsAudit, withholdingsMatchLedger } from "#modules/betting/wagers";
import { commissionsMatchLedger } from "#modules/business/agents";
import { paymentsMatchLedger } from "#modules/business/cashier";
import { jackpotsAudit } from "#modules/products/house-games";
import { pokerAudit } from "#modules/products/poker";
import { vendorsAudit } from "#modules/products/vendor-games";
import type { Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";

declare module "#platform/database/sql" {
  interface Tables {
    ledgerChecks: { onlyRow: Generated<boolean>; checkedAt: Date; problems: number };
  }
}

/** Of every module that keeps figures which must agree with the ledger. */
const audits: Audit[] = [
  roundsAudit,
  jackpotsAudit,
  pokerAudit,
  vendorsAudit,
  {
    checks: [
      withholdingsMatchLedger,
      rewardsMatchLedger,
      commissionsMatchLedger,
      ...paymentsMatchLedger,
    ],
  },
];

/** Reads all history, and holds the seal to it too. */
export async function verifyEverything(db: Sql): Promise<LedgerReport> {
  const report = await verifyLedger(db, audits);
  return { ...report, problems: [...report.problems, ...(await verifySeal(db, audits))] };
}

export async function checkNightly({ db, patientDb, clock, log }: Platform): Promise<void> {
  const problems = await checkAndSeal(patientDb, audits, clock.now());
  if (problems.length > 0) log.error({ problems }, "The books do not balance");
  const check = { checkedAt: clock.now(), problems: problems.length };
  await db
    .insertInto("ledgerChecks")
    .values(check)
    .onConflict((conflict) => conflict.column("onlyRow").doUpdateSet(check))
    .execute();
}

export async function readLastCheck(db: Sql): Promise<ReplyOf<typeof contract.readBooksCheck>> {
  const { checkedAt, sealedAt, recountedSince } = await db
    .selectFrom("sealedSlices")
    .select([
      sql<Date | null>`(select checked_at from ledger_checks)`.as("checkedAt"),
      sql<Date | null>`max(sealed_at)`.as("sealedAt"),
      sql<Date | null>`min(counted_at)`.as("recountedSince"),
    ])
    .executeTakeFirstOrThrow();
  return {
    checkedAt: checkedAt?.toISOString() ?? null,
    sealedAt: sealedAt?.toISOString() ?? null,
    recountedSince: recountedSince?.toISOString() ?? null,
  };
}
