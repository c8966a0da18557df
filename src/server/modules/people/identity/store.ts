import { type Generated, type Selectable, sql } from "kysely";
import type { PhotoSource } from "#contract/identity";
import type { Sql, Tables } from "#platform/database/sql";

declare module "#platform/database/sql" {
  interface Tables {
    identityChecks: {
      id: Generated<bigint>;
      memberId: bigint;
      status: "pending" | "verified" | "rejected";
      legalName: string;
      birthday: string;
      formerName: string | null;
      formerBirthday: string | null;
      idType: string;
      idExpiresOn: string | null;
      sealedIdNumber: string;
      sealedDetails: string | null;
      submittedAt: Date;
      decidedAt: Date | null;
      decidedBy: string | null;
      reason: string | null;
      isRenewal: Generated<boolean>;
      isReminded: Generated<boolean>;
    };
    identityPhotos: {
      memberId: bigint;
      checkId: bigint | null;
      side: "front" | "back" | "selfie";
      source: Generated<PhotoSource>;
      sealed: string;
      uploadedAt: Date;
    };
  }
}

export type IdentityCheck = Selectable<Tables["identityChecks"]>;

interface Identity {
  status: IdentityCheck["status"] | "none";
  verifiedName: string | null;
}

/** Orders a member's checks so that the one that counts is first: a renewal counts once approved. */
export const countingFirst = sql`status = 'verified' desc, id desc`;

export function findCurrentCheck(db: Sql, memberId: bigint): Promise<IdentityCheck | undefined> {
  return db
    .selectFrom("identityChecks")
    .selectAll()
    .where("memberId", "=", memberId)
    .orderBy(countingFirst)
    .limit(1)
    .executeTakeFirst();
}

export async function readIdentity(db: Sql, memberId: bigint): Promise<Identity> {
  const check = await findCurrentCheck(db, memberId);
  const verifiedName = check?.status === "verified" ? check.legalName : null;
  return { status: check?.status ?? "none", verifiedName };
}
