import type { Generated, Selectable } from "kysely";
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

export function findLatestCheck(db: Sql, memberId: bigint): Promise<IdentityCheck | undefined> {
  return db
    .selectFrom("identityChecks")
    .selectAll()
    .where("memberId", "=", memberId)
    .orderBy("id", "desc")
    .limit(1)
    .executeTakeFirst();
}

export async function readIdentity(db: Sql, memberId: bigint): Promise<Identity> {
  const check = await findLatestCheck(db, memberId);
  const verifiedName = check?.status === "verified" ? check.legalName : null;
  return { status: check?.status ?? "none", verifiedName };
}
