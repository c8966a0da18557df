import type { NewPassword } from "#contract/passwords";
import type { NumberProof } from "#contract/verification";
import { MINUTE } from "#platform/clock";
import { inTransaction, type Tx } from "#platform/database/sql";
import { hashPassword } from "#platform/passwords";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { defineTickets } from "#platform/tickets";
import { markCredentialChange } from "./credential-changes.ts";
import {
  type Browser,
  rememberedMemberId,
  rememberLogin,
  revokeRememberedLogins,
} from "./devices.ts";
import type { MemberCaller } from "./guards.ts";
import { tellSessionsEnded } from "./live-updates.ts";
import { isOwnPassword } from "./old-passwords/old-passwords.ts";
import { proveNumber, proveOwnNumber } from "./prove-number.ts";
import { refuse } from "./refusals.ts";
import { checkNewPassword } from "./rules.ts";
import { endOtherSessions } from "./sessions.ts";
import { findMemberByMobile, type Member, readMember } from "./store.ts";
import { clearLoginFailures } from "./throttle-login.ts";

/** Stands in for the old password in a forced change. It holds the member's id. */
export const passwordGrants = defineTickets<string>("password-grant", 10 * MINUTE);

interface Replacement extends NewPassword {
  keptSessionId?: bigint;
  useProof(tx: Tx): Promise<Refusal | undefined>;
}

export async function changePassword(
  platform: Platform,
  caller: MemberCaller,
  {
    oldPassword = "",
    passwordGrant,
    ...change
  }: NewPassword & { oldPassword?: string; passwordGrant?: string },
  browser: Browser,
): Promise<null | Refusal> {
  const member = await readMember(platform.db, caller.id);
  if (!passwordGrant && !(await isOwnPassword(platform, member, oldPassword))) {
    return refuse("old_password_wrong");
  }
  const wasRemembered = (await rememberedMemberId(platform, browser)) === member.id;
  const refusal = await replacePassword(platform, member, {
    ...change,
    keptSessionId: caller.sessionId,
    async useProof(tx) {
      if (!passwordGrant) return undefined;
      const holder = await passwordGrants.redeem(tx, platform.clock.now(), passwordGrant);
      const isValid = holder === String(member.id) && member.mustChangePassword;
      return isValid ? undefined : refuse("password_grant_ended");
    },
  });
  if (!refusal && wasRemembered) await rememberLogin(platform, browser, member.id);
  return refusal ?? null;
}

export async function setPasswordByPhone(
  platform: Platform,
  caller: MemberCaller,
  request: NewPassword & NumberProof,
): Promise<null | Refusal> {
  const member = await readMember(platform.db, caller.id);
  const proof = await proveOwnNumber(platform, member, request, "reset");
  if (isRefusal(proof)) return proof;
  const replacement = { ...request, keptSessionId: caller.sessionId, useProof: proof.use };
  return (await replacePassword(platform, member, replacement)) ?? null;
}

export async function resetPassword(
  platform: Platform,
  request: NewPassword & NumberProof,
): Promise<{ userName: string } | Refusal> {
  const proof = await proveNumber(platform, request, "reset");
  if (isRefusal(proof)) return proof;
  const member = await findMemberByMobile(platform.db, proof.mobileNum);
  if (!member) return refuse("mobile_not_registered");
  const refusal = await replacePassword(platform, member, { ...request, useProof: proof.use });
  return refusal ?? { userName: member.username };
}

async function replacePassword(
  platform: Platform,
  member: Member,
  { newPassword, confirmNewPassword, keptSessionId, useProof }: Replacement,
): Promise<Refusal | undefined> {
  const { db, clock } = platform;
  const weak = checkNewPassword(platform, newPassword, confirmNewPassword, member.username);
  if (weak) return weak.at(weak.field === "password" ? "newPassword" : "confirmNewPassword");
  const isUnchanged = await isOwnPassword(platform, member, newPassword);
  const passwordHash = await hashPassword(newPassword);

  return inTransaction(db, async (tx) => {
    // The proof comes first, or "unchanged" would confirm a guess at the old password.
    const refusal = await useProof(tx);
    if (refusal) return refusal;
    if (isUnchanged) return refuse("password_unchanged");
    await tx
      .updateTable("members")
      .set({ passwordHash, mustChangePassword: false })
      .where("id", "=", member.id)
      .execute();
    if (member.passwordHash) await markCredentialChange(platform, tx, member.id, "password");
    await endOtherSessions(tx, member.id, keptSessionId, clock.now());
    await revokeRememberedLogins(tx, member.id);
    await tellSessionsEnded(platform, tx, member.id);
    await clearLoginFailures(tx, [member.username, member.mobileNum ?? member.username]);
    return undefined;
  });
}
