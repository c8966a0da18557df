import { randomInt } from "node:crypto";
import {
  findMemberByUsername,
  type Member,
  MemberType,
  type NewMember,
  savePasswordHash,
} from "#modules/members";
import { checkEligibility, openAccount } from "#modules/signup";
import { inTransaction } from "#platform/database/sql";
import { storedSecret } from "#platform/keyring";
import { hashPassword } from "#platform/passwords";
import type { Platform } from "#platform/platform";
import { accepted } from "./demo-step.ts";

// No letters that are easy to mistake for one another on a phone.
const PASSWORD_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789";

export const demoMemberLogins = [
  { username: "demo", role: "a player", type: MemberType.player },
  { username: "agent", role: "an agent", type: MemberType.topAgent },
];

const CONTACTS: Record<string, Partial<NewMember>> = {
  agent: { affiliateCode: "DEMOAGENT" },
};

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
): Promise<Member> {
  const declarations = { birthday: "1990-01-01", ageConfirmed: true, termsAccepted: true };
  const eligibility = accepted(checkEligibility(platform, declarations));
  return inTransaction(platform.db, async (tx) => {
    const existing = await findMemberByUsername(tx, username);
    if (existing) return existing;
    return accepted(
      await openAccount(platform, tx, {
        username,
        type,
        isDemo: true,
        ...eligibility,
        ...CONTACTS[username],
      }),
    );
  });
}

/** Runs on every start, so that the password that is printed is always the one that works. */
export async function setDemoPasswords(platform: Platform, password: string): Promise<void> {
  for (const { username, type } of demoMemberLogins) {
    const member = await demoMember(platform, username, type);
    await savePasswordHash(platform.db, member.id, await hashPassword(password));
  }
}
