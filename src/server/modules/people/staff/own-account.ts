import { recordChange } from "#modules/base/audit";
import { inTransaction, type Tx } from "#platform/database/sql";
import { hashPassword, verifyPassword } from "#platform/passwords";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import type { StaffCaller } from "./guard.ts";
import { refuse } from "./refusals.ts";
import { isStrongPassword } from "./rules.ts";
import { createRecoveryCodes, createTotp, NO_TOTP, useSecondFactor } from "./second-factor.ts";
import { type Account, accounts, endSessions, lockAccount, updateAccount } from "./store.ts";

function changeOwnAccount<Value>(
  { db }: Platform,
  caller: StaffCaller,
  action: string,
  change: (tx: Tx, account: Account) => Promise<Value | Refusal>,
): Promise<Value | Refusal> {
  return inTransaction(db, async (tx) => {
    const account = await lockAccount(tx, caller.id);
    const value = account ? await change(tx, account) : refuse("staff_not_found");
    if (!isRefusal(value)) {
      await recordChange(tx, caller, { action, subject: `staff:${caller.username}` });
    }
    return value;
  });
}

export async function changeOwnPassword(
  platform: Platform,
  caller: StaffCaller,
  { oldPassword, newPassword }: { oldPassword: string; newPassword: string },
): Promise<null | Refusal> {
  const before = await accounts(platform.db).where("staff.id", "=", caller.id).executeTakeFirst();
  if (!(await verifyPassword(before?.passwordHash, oldPassword)))
    return refuse("staff_old_password_wrong");
  if (newPassword === oldPassword || !isStrongPassword(newPassword, caller.username))
    return refuse("staff_password_weak");
  const passwordHash = await hashPassword(newPassword);

  return changeOwnAccount(platform, caller, "staff.change-password", async (tx, account) => {
    if (account.passwordHash !== before?.passwordHash) return refuse("staff_old_password_wrong");
    await updateAccount(tx, account.id, { passwordHash, mustChangePassword: false });
    await endSessions(tx, account.id, caller.tokenHash);
    return null;
  });
}

export function startTotp(
  platform: Platform,
  caller: StaffCaller,
): Promise<{ secret: string; uri: string } | Refusal> {
  return changeOwnAccount(platform, caller, "staff.start-totp", async (tx, account) => {
    if (account.totpConfirmed) return refuse("staff_totp_exists");
    const { sealedTotpSecret, ...shown } = createTotp(platform, account.username);
    await updateAccount(tx, account.id, { sealedTotpSecret });
    return shown;
  });
}

export function confirmTotp(
  platform: Platform,
  caller: StaffCaller,
  code: string,
): Promise<{ recoveryCodes: string[] } | Refusal> {
  return changeOwnAccount(platform, caller, "staff.confirm-totp", async (tx, account) => {
    if (account.totpConfirmed) return refuse("staff_totp_exists");
    const usedCode = useSecondFactor(platform, account, code);
    if (!usedCode) return refuse("staff_totp_wrong");
    const { recoveryCodes, recoveryCodeHashes } = createRecoveryCodes();
    await updateAccount(tx, account.id, { ...usedCode, totpConfirmed: true, recoveryCodeHashes });
    await endSessions(tx, account.id, caller.tokenHash);
    return { recoveryCodes };
  });
}

/** The first half of moving to another phone. A live site then admits nothing but the second. */
export async function forgetTotp(
  platform: Platform,
  caller: StaffCaller,
  { oldPassword, totp }: { oldPassword: string; totp: string },
): Promise<null | Refusal> {
  const before = await accounts(platform.db).where("staff.id", "=", caller.id).executeTakeFirst();
  if (!(await verifyPassword(before?.passwordHash, oldPassword)))
    return refuse("staff_old_password_wrong");
  return changeOwnAccount(platform, caller, "staff.forget-totp", async (tx, account) => {
    if (!useSecondFactor(platform, account, totp)) return refuse("staff_totp_wrong");
    await updateAccount(tx, account.id, NO_TOTP);
    await endSessions(tx, account.id, caller.tokenHash);
    return null;
  });
}
