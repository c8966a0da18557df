import type { SessionInfo } from "#contract/session";
import { checkNewPassword, MemberType, readNewUsername, startSession } from "#modules/members";
import { inTransaction } from "#platform/database/sql";
import type { Origin } from "#platform/http/call";
import { hashPassword } from "#platform/passwords";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { checkEligibility, type Declarations } from "./check-eligibility.ts";
import { openAccount } from "./open-account.ts";

interface Registration extends Declarations {
  username: string;
  password: string;
  confirmPassword: string;
}

export async function registerByUsername(
  platform: Platform,
  registration: Registration,
  origin: Origin,
): Promise<SessionInfo | Refusal> {
  const username = readNewUsername(registration.username);
  if (isRefusal(username)) return username;
  const { password, confirmPassword } = registration;
  const eligibility =
    checkNewPassword(password, confirmPassword, username) ??
    checkEligibility(platform, registration);
  if (isRefusal(eligibility)) return eligibility;

  const passwordHash = await hashPassword(password);
  return inTransaction(platform.db, async (tx) => {
    const details = { username, passwordHash, type: MemberType.player, ...eligibility };
    const member = await openAccount(platform, tx, details);
    return isRefusal(member) ? member : startSession(tx, member, origin, platform.clock.now());
  });
}
