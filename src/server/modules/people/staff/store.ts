import type { Generated, Selectable, Updateable } from "kysely";
import type { Sql, Tables } from "#platform/database/sql";

declare module "#platform/database/sql" {
  interface Tables {
    staffRoles: { name: string; permissions: string[]; version: Generated<number> };
    staff: {
      id: Generated<bigint>;
      username: string;
      role: string;
      active: Generated<boolean>;
      passwordHash: string;
      mustChangePassword: Generated<boolean>;
      sealedTotpSecret: string | null;
      totpConfirmed: Generated<boolean>;
      totpStep: Generated<bigint>;
      recoveryCodeHashes: Generated<string[]>;
      failedLogins: Generated<number>;
      lockedUntil: Date | null;
      createdAt: Date;
      lastLoginAt: Date | null;
      version: Generated<number>;
    };
    staffSessions: { tokenHash: string; staffId: bigint; createdAt: Date; lastActiveAt: Date };
  }
}

/** A staff account with its role's stored permissions. */
export type Account = Selectable<Tables["staff"]> & { permissions: string[] };
export type AccountChanges = Updateable<Tables["staff"]>;

export function accounts(db: Sql) {
  return db
    .selectFrom("staff")
    .innerJoin("staffRoles", "staffRoles.name", "staff.role")
    .selectAll("staff")
    .select("staffRoles.permissions");
}

export function lockAccount(db: Sql, id: bigint): Promise<Account | undefined> {
  return accounts(db).where("id", "=", id).forUpdate("staff").executeTakeFirst();
}

export async function updateAccount(db: Sql, id: bigint, changes: AccountChanges): Promise<void> {
  await db.updateTable("staff").set(changes).where("id", "=", id).execute();
}

export async function endSessions(db: Sql, staffId: bigint, exceptTokenHash = ""): Promise<void> {
  await db
    .deleteFrom("staffSessions")
    .where("staffId", "=", staffId)
    .where("tokenHash", "<>", exceptTokenHash)
    .execute();
}
