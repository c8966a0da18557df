import { randomInt } from "node:crypto";
import { checkEligibility, openAccount } from "#modules/doors/signup";
import {
  admitMember,
  findMemberByUsername,
  type Member,
  MemberType,
  type NewMember,
  savePasswordHash,
  sealDetails,
} from "#modules/people/members";
import { MINUTE, shifted } from "#platform/clock";
import { inTransaction, type Tx } from "#platform/database/sql";
import { hashPassword } from "#platform/passwords";
import type { Platform } from "#platform/platform";
import { storedSecret } from "#platform/stored-secrets";
import { accepted } from "./demo-step.ts";

// No letters that are easy to mistake for one another on a phone.
const PASSWORD_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789";

export const demoMemberLogins = [
  { username: "demo", role: "a player", type: MemberType.player },
  { username: "agent", role: "an agent", type: MemberType.topAgent },
];

// The addresses are from the range that is reserved for documentation.
const PAST_LOGINS = [
  {
    minutesLater: 0,
    address: "203.0.113.24",
    userAgent: "Mozilla/5.0 (Linux; Android 13) Chrome/120",
  },
  {
    minutesLater: 4,
    address: "203.0.113.81",
    userAgent: "Mozilla/5.0 (Windows NT 10.0) Firefox/128",
  },
  {
    minutesLater: 11,
    address: "203.0.113.24",
    userAgent: "Mozilla/5.0 (Linux; Android 13) Chrome/120",
  },
];

function profileOf({ keyring }: Platform, username: string): Partial<NewMember> {
  if (username === "agent") return { affiliateCode: "DEMOAGENT" };
  if (username !== "demo") return {};
  return {
    nickname: "Demo player",
    payeeName: "Demo Player",
    email: "demo@example.com",
    emailVerified: true,
    mobileNum: "+639175550123",
    mobileVerified: true,
    sealedDetails: sealDetails(keyring, {
      address: "1 Demo Street, Manila",
      nationality: "Filipino",
      occupation: "Tester",
      sourceOfIncome: "Salary",
    }),
  };
}

async function addPastLogins({ clock }: Platform, tx: Tx, member: Member): Promise<void> {
  for (const { minutesLater, ...origin } of PAST_LOGINS) {
    const device = { ...origin, deviceId: `demo ${origin.address}` };
    const now = shifted(clock.now(), minutesLater * MINUTE);
    await admitMember(tx, member, { method: "password", device, now });
  }
}

export function demoPassword(platform: Platform): Promise<string> | string {
  const generate = (): string =>
    Array.from({ length: 12 }, () => PASSWORD_LETTERS[randomInt(PASSWORD_LETTERS.length)]).join("");
  return platform.config.demoPassword ?? storedSecret(platform, "demo-password", generate);
}

/** Gives the demo member of this name, creating it if need be. It has no password. */
export async function demoMember(
  platform: Platform,
  username: string,
  type: number = MemberType.player,
  profile: Partial<NewMember> = {},
): Promise<Member> {
  const declarations = { birthday: "1990-01-01", ageConfirmed: true, termsAccepted: true };
  const eligibility = accepted(checkEligibility(platform, declarations));
  return inTransaction(platform.db, async (tx) => {
    const existing = await findMemberByUsername(tx, username);
    if (existing) return existing;
    const member = accepted(
      await openAccount(platform, tx, {
        username,
        type,
        isDemo: true,
        ...eligibility,
        ...profileOf(platform, username),
        ...profile,
      }),
    );
    if (username === "demo") await addPastLogins(platform, tx, member);
    return member;
  });
}

/** Runs on every start, so that the password that is printed is always the one that works. */
export async function setDemoPasswords(platform: Platform, password: string): Promise<void> {
  for (const { username, type } of demoMemberLogins) {
    const member = await demoMember(platform, username, type);
    await savePasswordHash(platform.db, member.id, await hashPassword(password));
  }
}
