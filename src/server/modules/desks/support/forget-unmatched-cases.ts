import { DAY, shifted } from "#platform/clock";
import { inTransaction } from "#platform/database/sql";
import type { Platform } from "#platform/platform";

const KEPT_FOR = 365 * DAY;

/** A request for recovery that names no account holds a contact, which no anonymising would reach. */
export function forgetUnmatchedCases({ patientDb, clock }: Platform): Promise<void> {
  return inTransaction(patientDb, async (tx) => {
    const old = tx
      .selectFrom("cases")
      .select("id")
      .where("memberId", "is", null)
      .where("updatedAt", "<", shifted(clock.now(), -KEPT_FOR));
    await tx.deleteFrom("caseMessages").where("caseId", "in", old).execute();
    await tx.deleteFrom("cases").where("id", "in", old).execute();
  });
}
