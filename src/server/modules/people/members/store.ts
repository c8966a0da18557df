import type { Generated, Selectable } from "kysely";
import type { Sql, Tables, Tx } from "#platform/database/sql";

declare module "#platform/database/sql" {
  interface Tables {
    members: {
      id: Generated<bigint>;
      publicId: string;
      username: string;
      passwordHash: string | null;
      type: number;
      status: Generated<"active" | "locked" | "closed">;
      mustChangePassword: Generated<boolean>;
      nickname: string | null;
      birthday: string | null;
      termsVersion: string | null;
      privacyVersion: string | null;
      isDemo: Generated<boolean>;
      createdAt: Date;
      lastLoginAt: Date | null;
      closedAt: Date | null;
      anonymisedAt: Date | null;
      mobileNum: string | null;
      mobileVerified: Generated<boolean>;
      email: string | null;
      emailVerified: Generated<boolean>;
      payeeName: string | null;
      paymentPasswordHash: string | null;
      sealedDetails: string | null;
      affiliateCode: Generated<string>;
      referrerId: bigint | null;
      registerMethod: string | null;
      expiresAt: Date | null;
      avatarUrl: string | null;
      idNumberHash: string | null;
      mobileChangedAt: Date | null;
      identityLocked: Generated<boolean>;
      credentialsChangedAt: Date | null;
      paymentTries: Generated<number>;
      paymentTriedAt: Date | null;
    };
    sessions: {
      id: Generated<bigint>;
      tokenHash: string;
      memberId: bigint;
      address: string;
      userAgent: string;
      deviceId: string | null;
      createdAt: Date;
      lastActiveAt: Date;
      endedAt: Date | null;
    };
    loginFailures: {
      identifierHash: string;
      failedAt: Generated<Date[]>;
      lockedUntil: Date | null;
      updatedAt: Date;
    };
  }
}

export type Member = Selectable<Tables["members"]>;

export function readMember(db: Sql, id: bigint): Promise<Member> {
  return db.selectFrom("members").selectAll().where("id", "=", id).executeTakeFirstOrThrow();
}

export function findMemberByUsername(db: Sql, username: string): Promise<Member | undefined> {
  return db.selectFrom("members").selectAll().where("username", "=", username).executeTakeFirst();
}

export async function savePasswordHash(db: Sql, id: bigint, passwordHash: string): Promise<void> {
  await db.updateTable("members").set({ passwordHash }).where("id", "=", id).execute();
}

/** A number that was never verified finds nobody. */
export function findMemberByMobile(db: Sql, mobileNum: string): Promise<Member | undefined> {
  return db
    .selectFrom("members")
    .selectAll()
    .where("mobileNum", "=", mobileNum)
    .where("mobileVerified", "=", true)
    .executeTakeFirst();
}

export function findMemberByPublicId(db: Sql, publicId: string): Promise<Member | undefined> {
  return db.selectFrom("members").selectAll().where("publicId", "=", publicId).executeTakeFirst();
}

/** For a change that reads before it writes, and needs no wallet lock. */
export async function lockMember(tx: Tx, id: bigint): Promise<void> {
  await tx.selectFrom("members").select("id").where("id", "=", id).forNoKeyUpdate().execute();
}
