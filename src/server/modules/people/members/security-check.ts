import type { OwnerProof } from "#contract/security";
import { MINUTE } from "#platform/clock";
import type { Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { defineRefusals, isRefusal, type Refusal } from "#platform/refusal";
import { defineTickets } from "#platform/tickets";
import type { MemberCaller } from "./guards.ts";
import { isOwnPassword } from "./old-passwords/old-passwords.ts";
import { proveOwnNumber } from "./prove-number.ts";
import { type Member, readMember } from "./store.ts";

/** A social account with neither a password nor a number has only its session to show. */
type Evidence = "password" | "sms" | "session";

const grants = defineTickets<{ sessionId: string; evidence: Evidence }>("security", 10 * MINUTE);

const refuse = defineRefusals({
  login_password_wrong: {
    status: 400,
    field: "loginPassword",
    message: "The login password is not correct.",
  },
  security_check_needed: { status: 403, message: "Please confirm that it is you, then try again." },
});

export async function passSecurityCheck(
  platform: Platform,
  caller: MemberCaller,
  proof: OwnerProof,
): Promise<{ grant: string } | Refusal> {
  const { db, clock } = platform;
  const evidence = await weigh(platform, await readMember(db, caller.id), proof);
  if (isRefusal(evidence)) return evidence;
  const sessionId = String(caller.sessionId);
  return { grant: await grants.issue(db, clock.now(), { sessionId, evidence }) };
}

async function weigh(
  platform: Platform,
  member: Member,
  proof: OwnerProof,
): Promise<Evidence | Refusal> {
  if (!member.passwordHash && !member.mobileVerified) return "session";
  if (proof.verificationCode || proof.firebaseIdToken) {
    const number = await proveOwnNumber(platform, member, proof, "security");
    return isRefusal(number) ? number : ((await number.use(platform.db)) ?? "sms");
  }
  const isRight = await isOwnPassword(platform, member, proof.loginPassword ?? "");
  return isRight ? "password" : refuse("login_password_wrong");
}

/** Uses a grant up. In a transaction that is then refused, the grant stays good. */
export async function useGrant(
  { clock }: Platform,
  tx: Tx,
  caller: MemberCaller,
  grant = "",
): Promise<Evidence | Refusal> {
  const held = await grants.redeem(tx, clock.now(), grant);
  const isOwn = held?.sessionId === String(caller.sessionId);
  return isOwn ? held.evidence : refuse("security_check_needed");
}
