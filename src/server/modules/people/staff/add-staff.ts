import { randomBytes } from "node:crypto";
import type { Role } from "#contract/admin/staff";
import { foldUsername } from "#maths/account-rules";
import { type Author, recordChange } from "#modules/base/audit";
import { inTransaction, type Sql } from "#platform/database/sql";
import { hashPassword } from "#platform/passwords";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";
import { listRoles, lockStaffAdministration } from "./roles.ts";
import { STAFF_USERNAME } from "./rules.ts";
import { createRecoveryCodes, createTotp } from "./second-factor.ts";
import type { AccountChanges } from "./store.ts";

const MOST_STAFF = 500;
const FIRST_ROLES = [
  "cashier",
  "compliance",
  "manager",
  "marketing",
  "owner",
  "read-only",
  "support",
];

interface NewStaff {
  username: string;
  role: string;
  password: string;
}

export function createPassword(): string {
  return randomBytes(12).toString("base64url");
}

export async function findRole(db: Sql, name: string): Promise<Role | Refusal> {
  const roles = await listRoles(db);
  const role = roles.find((candidate) => candidate.name === name);
  return role ?? refuse("role_unknown", { roles: roles.map((known) => known.name).join(", ") });
}

/** For the command line, which must refuse a slip before it sets up or upgrades a database. */
export async function checkNewStaff(
  stored: Sql | undefined,
  { username, role }: NewStaff,
): Promise<Refusal | undefined> {
  const folded = foldUsername(username);
  if (!STAFF_USERNAME.test(folded)) return refuse("staff_username_invalid");
  const storedRoles = await stored
    ?.selectFrom("staffRoles")
    .select("name")
    .orderBy("name")
    .execute();
  const roles = storedRoles?.map(({ name }) => name) ?? FIRST_ROLES;
  if (!roles.includes(role)) return refuse("role_unknown", { roles: roles.join(", ") });
  const taken = await stored
    ?.selectFrom("staff")
    .select("id")
    .where("username", "=", folded)
    .executeTakeFirst();
  return taken && refuse("staff_username_taken");
}

export async function addStaff(
  { db }: Platform,
  author: Author,
  { password, role, ...typed }: NewStaff,
  settings: AccountChanges & { mustChangePassword: boolean },
): Promise<Refusal | undefined> {
  const username = foldUsername(typed.username);
  if (!STAFF_USERNAME.test(username)) return refuse("staff_username_invalid");
  const passwordHash = await hashPassword(password);

  return inTransaction(db, async (tx) => {
    await lockStaffAdministration(tx);
    const knownRole = await findRole(tx, role);
    if (isRefusal(knownRole)) return knownRole;
    const existing = await tx.selectFrom("staff").select("username").execute();
    if (existing.some((account) => account.username === username)) {
      return refuse("staff_username_taken");
    }
    if (existing.length >= MOST_STAFF) return refuse("staff_limit_reached", { limit: MOST_STAFF });

    await tx
      .insertInto("staff")
      .values({ ...settings, username, role, passwordHash, createdAt: author.now })
      .execute();
    await recordChange(tx, author, {
      action: "staff.add",
      subject: `staff:${username}`,
      after: { role },
    });
    return undefined;
  });
}

/** For the command line, where the person adding the account is its user: it is ready at once. */
export async function addStaffWithTotp(
  platform: Platform,
  author: Author,
  details: NewStaff,
): Promise<{ uri: string; secret: string; recoveryCodes: string[] } | Refusal> {
  const { sealedTotpSecret, ...totp } = createTotp(platform, foldUsername(details.username));
  const { recoveryCodes, recoveryCodeHashes } = createRecoveryCodes();
  const settings = {
    mustChangePassword: false,
    sealedTotpSecret,
    totpConfirmed: true,
    recoveryCodeHashes,
  };
  return (await addStaff(platform, author, details, settings)) ?? { ...totp, recoveryCodes };
}
