import { sql } from "kysely";
import type { PaymentPasswordChange } from "#contract/security";
import { PAYMENT_PASSWORD_PATTERN } from "#maths/account-rules";
import { DAY, MINUTE, shifted } from "#platform/clock";
import { inTransaction, type Tx } from "#platform/database/sql";
import { hashPassword, verifyPassword } from "#platform/passwords";
import type { Platform } from "#platform/platform";
import { defineRefusals, isRefusal, type Refusal } from "#platform/refusal";
import { markCredentialChange } from "./credential-changes.ts";
import type { MemberCaller } from "./guards.ts";
import { updateMember } from "./profile.ts";
import { refuse as refuseAccount } from "./refusals.ts";
import { useGrant } from "./security-check.ts";
import { readMember } from "./store.ts";

const MOST_TRIES = 5;
const LOCK_MINUTES = 30;

const refuse = defineRefusals({
  payment_password_format: {
    status: 400,
    field: "newPassword",
    message: "A payment password has 6 digits.",
  },
  payment_password_guessable: {
    status: 400,
    field: "newPassword",
    message: "This is too easy to guess. Avoid repeats like 111111, and runs like 123456.",
  },
  payment_password_wrong: {
    status: 400,
    field: "oldPassword",
    message: "The payment password is not correct.",
  },
  payment_password_locked: {
    status: 429,
    message: "Too many wrong payment passwords. Wait {minutes} min, or reset it by SMS.",
  },
  payment_reset_needs_sms: {
    status: 403,
    message: "Enter the old payment password, or reset it by SMS.",
  },
  payment_reset_too_soon: {
    status: 403,
    message: "Your number changed in the last 24 hours, so it cannot reset this password yet.",
  },
});

/** Call it outside any transaction, so that a wrong try is counted whatever follows. */
export async function checkPaymentPassword(
  { db, clock }: Platform,
  memberId: bigint,
  typed: string,
): Promise<Refusal | undefined> {
  const now = clock.now();
  const isRested = sql<boolean>`payment_tried_at <= ${shifted(now, -LOCK_MINUTES * MINUTE)}`;
  const member = db.updateTable("members").where("id", "=", memberId);
  // The try is counted before the comparison, so that parallel guesses cannot outrun the count.
  const tried = await member
    .set({
      paymentTries: sql`case when ${isRested} then 1 else payment_tries + 1 end`,
      paymentTriedAt: now,
    })
    .where((where) => where.or([where("paymentTries", "<", MOST_TRIES), isRested]))
    .returning("paymentPasswordHash")
    .executeTakeFirst();
  if (!tried) return refuse("payment_password_locked", { minutes: LOCK_MINUTES });
  const isRight = await verifyPassword(tried.paymentPasswordHash, typed).catch(
    async (error: unknown) => {
      // A full queue is no wrong try.
      await member.set({ paymentTries: sql`greatest(payment_tries - 1, 0)` }).execute();
      throw error;
    },
  );
  if (!isRight) {
    return refuse("payment_password_wrong");
  }
  await member.set({ paymentTries: 0 }).execute();
  return undefined;
}

export async function savePaymentPassword(
  platform: Platform,
  caller: MemberCaller,
  { newPassword, confirmNewPassword, oldPassword, grant }: PaymentPasswordChange,
): Promise<null | Refusal> {
  if (!PAYMENT_PASSWORD_PATTERN.test(newPassword)) return refuse("payment_password_format");
  const guessable = checkUnguessable(newPassword);
  if (guessable) return guessable;
  if (newPassword !== confirmNewPassword) {
    return refuseAccount("password_mismatch").at("confirmNewPassword");
  }
  const wrong = oldPassword && (await checkPaymentPassword(platform, caller.id, oldPassword));
  if (wrong) return wrong;
  if (oldPassword === newPassword) return refuseAccount("password_unchanged");

  const changes = { paymentPasswordHash: await hashPassword(newPassword), paymentTries: 0 };
  return inTransaction(platform.db, async (tx) => {
    const refusal = oldPassword ? undefined : await checkGrant(platform, tx, caller, grant);
    if (refusal) return refusal;
    const { paymentPasswordHash } = await readMember(tx, caller.id);
    if (paymentPasswordHash) {
      await markCredentialChange(platform, tx, caller.id, "payment password");
    }
    return updateMember(platform, tx, caller.id, changes);
  });
}

async function checkGrant(
  platform: Platform,
  tx: Tx,
  caller: MemberCaller,
  grant: string | undefined,
): Promise<Refusal | undefined> {
  const evidence = await useGrant(platform, tx, caller, grant);
  if (isRefusal(evidence)) return evidence;
  const { paymentPasswordHash, mobileChangedAt } = await readMember(tx, caller.id);
  if (!paymentPasswordHash) return undefined;
  if (evidence !== "sms") return refuse("payment_reset_needs_sms");
  // Otherwise a stolen login password could bind a number and reset this one with it at once.
  const isNewNumber = mobileChangedAt && mobileChangedAt > shifted(platform.clock.now(), -DAY);
  return isNewNumber ? refuse("payment_reset_too_soon") : undefined;
}

export function checkUnguessable(digits: string): Refusal | undefined {
  const isRun = ["01234567890", "09876543210"].some((run) => run.includes(digits));
  const isRepeat = /^(\d{1,3})\1+$/.test(digits);
  return isRun || isRepeat ? refuse("payment_password_guessable") : undefined;
}
