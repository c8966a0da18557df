import { checkVersion, recordChange } from "#modules/base/audit";
import { inTransaction, type Tx } from "#platform/database/sql";
import { hashPassword } from "#platform/passwords";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { createPassword, findRole } from "./add-staff.ts";
import { revokeKeysOf } from "./api-keys.ts";
import type { StaffCaller } from "./guard.ts";
import { refuse } from "./refusals.ts";
import { checkWithinOwnRole, lockStaffAdministration } from "./roles.ts";
import { OWNER } from "./rules.ts";
import { NO_TOTP } from "./second-factor.ts";
import { type Account, endSessions, lockAccount, updateAccount } from "./store.ts";

async function lockManagedAccount(
  tx: Tx,
  caller: StaffCaller,
  id: bigint,
): Promise<Account | Refusal> {
  await lockStaffAdministration(tx);
  const account = await lockAccount(tx, id);
  if (!account) return refuse("staff_not_found");
  return (
    checkWithinOwnRole(caller, { name: account.role, permissions: account.permissions }) ?? account
  );
}

export function changeStaff(
  { db }: Platform,
  caller: StaffCaller,
  id: bigint,
  {
    role,
    active,
    version,
    reason,
  }: { role: string; active: boolean; version: number; reason?: string },
): Promise<Refusal | null> {
  return inTransaction(db, async (tx) => {
    const account = await lockManagedAccount(tx, caller, id);
    if (isRefusal(account)) return account;
    const newRole = await findRole(tx, role);
    if (isRefusal(newRole)) return newRole;
    const refusal = checkVersion(account.version, version) ?? checkWithinOwnRole(caller, newRole);
    if (refusal) return refusal;

    await updateAccount(tx, id, { role, active, version: version + 1 });
    if (!active) await endSessions(tx, id);
    if (!(await hasActiveOwner(tx))) return refuse("last_owner");
    if (!active) await revokeKeysOf(tx, caller, id);
    const before = { role: account.role, active: account.active };
    await recordChange(tx, caller, {
      action: "staff.change",
      subject: `staff:${account.username}`,
      before,
      after: { role, active },
      reason,
    });
    return null;
  });
}

async function hasActiveOwner(tx: Tx): Promise<boolean> {
  const owners = tx
    .selectFrom("staff")
    .select("id")
    .where("role", "=", OWNER)
    .where("active", "=", true);
  return (await owners.executeTakeFirst()) !== undefined;
}

export async function resetStaffAccess(
  { db }: Platform,
  caller: StaffCaller,
  id: bigint,
  reason: string,
): Promise<{ temporaryPassword: string } | Refusal> {
  if (id === caller.id) return refuse("staff_reset_own");
  const temporaryPassword = createPassword();
  const passwordHash = await hashPassword(temporaryPassword);
  return inTransaction(db, async (tx) => {
    const account = await lockManagedAccount(tx, caller, id);
    if (isRefusal(account)) return account;

    await updateAccount(tx, id, {
      passwordHash,
      mustChangePassword: true,
      failedLogins: 0,
      lockedUntil: null,
      ...NO_TOTP,
    });
    await endSessions(tx, id);
    await revokeKeysOf(tx, caller, id);
    await recordChange(tx, caller, {
      action: "staff.reset-access",
      subject: `staff:${account.username}`,
      reason,
    });
    return { temporaryPassword };
  });
}

/** For the demo logins, whose printed password must always work. */
export async function setStaffPassword(
  { db }: Platform,
  username: string,
  password: string,
): Promise<void> {
  const passwordHash = await hashPassword(password);
  await db
    .updateTable("staff")
    .set({ passwordHash, mustChangePassword: false })
    .where("username", "=", username)
    .execute();
}
