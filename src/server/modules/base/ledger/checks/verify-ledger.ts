import { sql } from "kysely";
import { inSnapshot, type Sql } from "#platform/database/sql";
import { ownAudit } from "./own-checks.ts";
import { runChecks } from "./run-checks.ts";
import { checkSealedTotals, listSlices, recountSlice } from "./slices.ts";
import { type Audit, sourcesOf } from "./tallies.ts";

export interface LedgerReport {
  transfers: bigint;
  wallets: bigint;
  problems: string[];
}

/** Recomputes every balance from all its entries, taking nothing from the seal. */
export function verifyLedger(db: Sql, furtherAudits: Audit[]): Promise<LedgerReport> {
  return inSnapshot(db, async (tx) => {
    const problems = await runChecks(tx, [ownAudit, ...furtherAudits]);
    const counts = await tx
      .selectNoFrom([
        sql<bigint>`(select count(*) from transfers)`.as("transfers"),
        sql<bigint>`(select count(*) from wallets)`.as("wallets"),
      ])
      .executeTakeFirstOrThrow();
    return { ...counts, problems };
  });
}

/** Recounts every slice of the seal from which the nightly check starts. */
export function verifySeal(db: Sql, furtherAudits: Audit[]): Promise<string[]> {
  const audits = [ownAudit, ...furtherAudits];
  return inSnapshot(db, async (tx) => {
    const problems = await checkSealedTotals(tx);
    for (const source of sourcesOf(audits)) {
      for (const { lastId } of await listSlices(tx, source)) {
        problems.push(...(await recountSlice(tx, audits, source, lastId)));
      }
    }
    return problems;
  });
}
