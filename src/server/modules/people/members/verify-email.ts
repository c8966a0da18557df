import type { Translate } from "#contract/player-text";
import type { SentCode } from "#contract/verification";
import { checkCode, readEmailAddress, sendCode, useCode } from "#modules/base/codes";
import { inTransaction, type Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { updateMember } from "./profile.ts";
import { refuse } from "./refusals.ts";

/** Gives the address as it is stored, unless a member has already verified it. */
export async function readFreeEmail(db: Sql, typed: string): Promise<string | Refusal> {
  const email = readEmailAddress(typed);
  if (isRefusal(email)) return email;
  const holder = await db
    .selectFrom("members")
    .select("id")
    .where("email", "=", email)
    .where("emailVerified", "=", true)
    .executeTakeFirst();
  return holder ? refuse("email_taken") : email;
}

export async function sendEmailCode(
  platform: Platform,
  memberId: bigint,
  typed: string,
  translate: Translate,
): Promise<SentCode | Refusal> {
  const recipient = await readFreeEmail(platform.db, typed);
  if (isRefusal(recipient)) return recipient;
  return sendCode(platform, "email", { recipient, purpose: `email ${memberId}` }, translate);
}

export async function confirmEmail(
  platform: Platform,
  memberId: bigint,
  request: { email: string; verificationCode: string },
): Promise<null | Refusal> {
  const email = await readFreeEmail(platform.db, request.email);
  if (isRefusal(email)) return email;
  const key = { recipient: email, purpose: `email ${memberId}` };
  const code = await checkCode(platform, key, request.verificationCode);
  if (isRefusal(code)) return code;
  return inTransaction(platform.db, async (tx) => {
    await updateMember(platform, tx, memberId, { email, emailVerified: true });
    return (await useCode(tx, code)) ?? null;
  });
}
