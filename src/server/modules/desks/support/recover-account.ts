import { fill, type Phrase, phrase } from "#maths/phrases";
import { type Author, recordChange } from "#modules/base/audit";
import { sendInboxMessage } from "#modules/people/inbox";
import {
  clearPaymentPassword,
  makeTemporaryPassword,
  replaceMobileByStaff,
  resetPasswordByStaff,
} from "#modules/people/members";
import { inTransaction, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { isChecked, lockRecovery } from "./check-claimant.ts";
import { refuse } from "./refusals.ts";
import { lockCase } from "./store.ts";

const NUMBER_REPLACED = phrase("Your mobile number was replaced");
const PASSWORD_RESET = phrase("Your password was reset");
const DONE_BY_SUPPORT = phrase(
  "Support did this for case {caseNumber}. If you did not ask for it, [contact us](/m/service) at once.",
);

export function revealRequest(
  { db, keyring }: Platform,
  author: Author,
  caseNumber: string,
): Promise<{ account: string; contact: string } | Refusal> {
  return inTransaction(db, async (tx) => {
    const found = await lockCase(tx, caseNumber);
    if (isRefusal(found)) return found;
    if (!found.sealedRequest) return refuse("case_not_recovery");
    await recordChange(tx, author, { action: "case.reveal", subject: `case:${caseNumber}` });
    return JSON.parse(keyring.open(found.sealedRequest).toString());
  });
}

interface Recovery {
  caseNumber: string;
  reason: string;
  action: string;
  /** Told to the account's holder, who may not be the one who asked. */
  notice: Phrase;
}

function recover<Value>(
  platform: Platform,
  author: Author,
  { caseNumber, reason, action, notice }: Recovery,
  change: (tx: Tx, memberId: bigint) => Promise<Value | Refusal>,
): Promise<Value | Refusal> {
  return inTransaction(platform.db, async (tx) => {
    const recovery = await lockRecovery(tx, caseNumber);
    if (isRefusal(recovery)) return recovery;
    const { found, member } = recovery;
    if (!isChecked(found, author.now)) return refuse("identity_not_checked");
    const value = await change(tx, member.id);
    if (isRefusal(value)) return value;

    await recordChange(tx, author, {
      action,
      subject: `player:${member.username}`,
      after: { caseNumber },
      reason,
    });
    const body = fill(DONE_BY_SUPPORT, { caseNumber });
    await sendInboxMessage(platform, tx, member.id, { title: notice, body });
    return value;
  });
}

export function replacePhone(
  platform: Platform,
  author: Author,
  { mobileNum, ...request }: { caseNumber: string; mobileNum: string; reason: string },
): Promise<Refusal | null> {
  const recovery = {
    ...request,
    action: "player.replace-phone",
    notice: NUMBER_REPLACED,
  };
  return recover(platform, author, recovery, async (tx, memberId) => {
    const replaced = await replaceMobileByStaff(platform, tx, memberId, mobileNum);
    return isRefusal(replaced) ? replaced : null;
  });
}

export async function resetPassword(
  platform: Platform,
  author: Author,
  request: { caseNumber: string; reason: string },
): Promise<{ temporaryPassword: string } | Refusal> {
  const recovery = {
    ...request,
    action: "player.reset-password",
    notice: PASSWORD_RESET,
  };
  const { password, passwordHash } = await makeTemporaryPassword();
  return recover(platform, author, recovery, async (tx, memberId) => {
    // Whoever has lost the login password has most likely lost this one too.
    await clearPaymentPassword(platform, tx, memberId);
    await resetPasswordByStaff(platform, tx, memberId, passwordHash);
    return { temporaryPassword: password };
  });
}
