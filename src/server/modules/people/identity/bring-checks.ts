import type { IdType } from "#contract/identity";
import type { Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";

interface OldCheck {
  memberId: bigint;
  legalName: string;
  birthday: string;
  idType: IdType;
  idNumber: string;
  idExpiresOn: string | null;
  sealedDetails: string | null;
}

/** Identities that another platform has verified. Their photos stay there. */
export async function bringChecks(
  { keyring, clock }: Platform,
  tx: Tx,
  checks: OldCheck[],
): Promise<void> {
  const now = clock.now();
  const decided = { submittedAt: now, decidedAt: now, decidedBy: "the previous platform" };
  const rows = checks.map(({ idNumber, ...check }) => ({
    ...check,
    ...decided,
    status: "verified" as const,
    sealedIdNumber: keyring.seal(idNumber),
  }));
  if (rows.length > 0) await tx.insertInto("identityChecks").values(rows).execute();
}
