// What staff may do to an account. The caller checks the permission and writes the audit log.
import { ageOn, isPossibleBirthday } from "#maths/account-rules";
import { eligibilitySettings, settingsOf } from "#modules/base/settings";
import { dayOf } from "#platform/calendar";
import type { Tx } from "#platform/database/sql";
import { hashPassword } from "#platform/passwords";
import type { Platform } from "#platform/platform";
import { defineRefusals, isRefusal, type Refusal } from "#platform/refusal";
import { bindMobile } from "./change-mobile.ts";
import { readableCode } from "./create-member.ts";
import { markCredentialChange } from "./credential-changes.ts";
import { endAllSessions } from "./known-devices.ts";
import { changeIdentity, updateMember } from "./profile.ts";
import { readNumber } from "./prove-number.ts";
import { mayLogIn } from "./sessions.ts";
import { type Member, readMember } from "./store.ts";
import { clearLoginFailures } from "./throttle-login.ts";

const refuse = defineRefusals({
  no_password_to_change: {
    status: 422,
    message: "This account has no password. Give it a temporary one instead.",
  },
  birthday_not_allowed: {
    status: 422,
    field: "birthday",
    message: "The date of birth must be a real day, at least {age} years ago.",
  },
});

export async function setMemberStatus(
  platform: Platform,
  tx: Tx,
  memberId: bigint,
  status: Member["status"],
): Promise<void> {
  if (!(await mayLogIn(tx, { id: memberId, status }))) await endAllSessions(platform, tx, memberId);
  await updateMember(platform, tx, memberId, {
    status,
    closedAt: status === "closed" ? platform.clock.now() : null,
  });
}

export async function setMemberType(
  platform: Platform,
  tx: Tx,
  memberId: bigint,
  type: number,
): Promise<void> {
  await updateMember(platform, tx, memberId, { type });
}

/** Sessions end too, because the grant for the change is given at login. */
export async function forcePasswordChange(
  platform: Platform,
  tx: Tx,
  memberId: bigint,
): Promise<Refusal | undefined> {
  if (!(await readMember(tx, memberId)).passwordHash) return refuse("no_password_to_change");
  await endAllSessions(platform, tx, memberId);
  await updateMember(platform, tx, memberId, { mustChangePassword: true });
  return undefined;
}

export async function makeTemporaryPassword(): Promise<{ password: string; passwordHash: string }> {
  const password = `${readableCode()}-${readableCode().slice(0, 4)}`;
  return { password, passwordHash: await hashPassword(password) };
}

/** The member must replace this password at their next login. */
export async function resetPasswordByStaff(
  platform: Platform,
  tx: Tx,
  memberId: bigint,
  passwordHash: string,
): Promise<void> {
  const { username, mobileNum } = await readMember(tx, memberId);
  await endAllSessions(platform, tx, memberId);
  await updateMember(platform, tx, memberId, { passwordHash, mustChangePassword: true });
  await markCredentialChange(platform, tx, memberId, "password");
  await clearLoginFailures(tx, [username, mobileNum ?? username]);
}

/** The number counts as verified. Sessions end, since the old phone may be in other hands. */
export async function replaceMobileByStaff(
  platform: Platform,
  tx: Tx,
  memberId: bigint,
  typed: string,
): Promise<{ mobileNum: string } | Refusal> {
  const mobileNum = readNumber(platform, { mobileNum: typed });
  if (isRefusal(mobileNum)) return mobileNum;
  await endAllSessions(platform, tx, memberId);
  return (await bindMobile(platform, tx, memberId, mobileNum)) ?? { mobileNum };
}

/** For a member who has forgotten it and has no number. They then set a new one. */
export async function clearPaymentPassword(
  platform: Platform,
  tx: Tx,
  memberId: bigint,
): Promise<void> {
  await updateMember(platform, tx, memberId, { paymentPasswordHash: null, paymentTries: 0 });
  await markCredentialChange(platform, tx, memberId, "payment password");
}

export async function correctBirthday(
  platform: Platform,
  tx: Tx,
  memberId: bigint,
  birthday: string,
): Promise<Refusal | undefined> {
  return checkBirthday(platform, birthday) ?? changeIdentity(platform, tx, memberId, { birthday });
}

export function checkBirthday(platform: Platform, birthday: string): Refusal | undefined {
  const age = settingsOf(platform, eligibilitySettings).minimumAge;
  const today = dayOf(platform.clock.now(), platform.config.timeZone);
  const isAllowed = isPossibleBirthday(birthday, today) && ageOn(today, birthday) >= age;
  return isAllowed ? undefined : refuse("birthday_not_allowed", { age });
}
