import { randomInt } from "node:crypto";
import { sql } from "kysely";
import type { Translate } from "#contract/player-text";
import type { SentCode } from "#contract/verification";
import { fill, phrase } from "#maths/phrases";
import { MINUTE, SECOND, shifted } from "#platform/clock";
import type { Sql, Tables } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { spendQuota } from "#platform/quotas";
import type { Refusal } from "#platform/refusal";
import { secretsMatch } from "#platform/tokens";
import { providersOf } from "./providers.ts";
import { refuse } from "./refusals.ts";

interface CodeKey {
  recipient: string;
  purpose: string;
}

/** A code that was typed correctly and is not yet used up. */
export interface CheckedCode extends CodeKey {
  sealedCode: string;
}

declare module "#platform/database/sql" {
  interface Tables {
    verificationCodes: CheckedCode & { tries: number; resendAt: Date; expiresAt: Date };
  }
}

const RESEND_WAIT = 60 * SECOND;
const LIFETIME = 5 * MINUTE;
const MOST_TRIES = 5;
const RECIPIENT_QUOTA = { limit: 10, minutes: 60 };

const SUBJECT = phrase("Your verification code");
// It names no brand: SMS providers in the Philippines refuse any mention of gambling.
const TEXT = phrase("{code} is your verification code. It lasts five minutes. Never share it.");

export async function sendCode(
  platform: Platform,
  channel: "sms" | "email",
  key: CodeKey,
  translate: Translate,
): Promise<SentCode | Refusal> {
  const { db, clock, keyring, log } = platform;
  const { sendSms, sendEmail } = providersOf(platform);
  const send = channel === "sms" ? sendSms : sendEmail;
  if (!send) return refuse("channel_off");

  const now = clock.now();
  const code = String(randomInt(1_000_000)).padStart(6, "0");
  const saved = { ...key, sealedCode: keyring.seal(code) };
  const earlier = await db
    .selectFrom("verificationCodes")
    .selectAll()
    .where((where) => where.and({ ...key }))
    .executeTakeFirst();
  const tooSoon = await saveCode(db, saved, now);
  if (tooSoon) return tooSoon;

  const text = translate(fill(TEXT, { code }));
  const failure =
    (await spendQuota(platform, `code ${key.recipient}`, RECIPIENT_QUOTA)) ??
    (await send({ to: key.recipient, subject: translate(SUBJECT), text }).catch((error: Error) => {
      log.error({ channel, cause: error.message }, "A code could not be sent");
      return refuse(`${channel}_failed`);
    }));
  if (failure) {
    await withdrawCode(db, saved, earlier);
    return failure;
  }
  const resendAt = shifted(now, RESEND_WAIT);
  return {
    expirationTime: resendAt.toISOString(),
    secondsLeft: RESEND_WAIT / SECOND,
    recipient: key.recipient,
  };
}

/** A code that never left gives way to the one before it, which its recipient may be typing. */
async function withdrawCode(
  db: Sql,
  code: CheckedCode,
  earlier?: Tables["verificationCodes"],
): Promise<void> {
  if (!earlier) return void (await useCode(db, code));
  await db
    .updateTable("verificationCodes")
    .set({ ...earlier, tries: sql`tries + ${earlier.tries}` })
    .where((where) => where.and({ ...code }))
    .execute();
}

async function saveCode(db: Sql, code: CheckedCode, now: Date): Promise<Refusal | undefined> {
  const times = { resendAt: shifted(now, RESEND_WAIT), expiresAt: shifted(now, LIFETIME) };
  const row = { ...code, ...times, tries: 0 };
  const saved = await db
    .insertInto("verificationCodes")
    .values(row)
    .onConflict((conflict) =>
      conflict
        .columns(["recipient", "purpose"])
        .doUpdateSet(row)
        .where("verificationCodes.resendAt", "<=", now),
    )
    .returning("tries")
    .executeTakeFirst();
  if (saved) return undefined;

  const earlier = await db
    .selectFrom("verificationCodes")
    .select("resendAt")
    .where((where) => where.and({ recipient: code.recipient, purpose: code.purpose }))
    .executeTakeFirst();
  const left = (earlier?.resendAt ?? now).getTime() - now.getTime();
  return refuse("code_sent_recently", { retryAfter: Math.max(1, Math.ceil(left / SECOND)) });
}

/** Call it outside any transaction, so that a wrong try is counted whatever follows. */
export async function checkCode(
  { db, clock, keyring }: Platform,
  key: CodeKey,
  typed = "",
): Promise<CheckedCode | Refusal> {
  const digits = typed.normalize("NFKC").replace(/[\s\p{Cf}-]/gu, "");
  if (digits === "") return refuse("code_required");
  const codes = db.updateTable("verificationCodes").where((where) => where.and({ ...key }));
  // The try is counted before the comparison, so that parallel guesses cannot outrun the count.
  const row = await codes
    .set({ tries: sql`tries + 1` })
    .where("tries", "<", MOST_TRIES)
    .where("expiresAt", ">", clock.now())
    .returning("sealedCode")
    .executeTakeFirst();
  if (!row || !secretsMatch(digits, keyring.open(row.sealedCode).toString())) {
    return refuse("code_wrong");
  }
  await codes.set({ tries: sql`tries - 1` }).where("sealedCode", "=", row.sealedCode).execute();
  return { ...key, ...row };
}

/** Uses a code up. In a transaction that is then refused, the code stays good. */
export async function useCode(db: Sql, code: CheckedCode): Promise<Refusal | undefined> {
  const used = await db
    .deleteFrom("verificationCodes")
    .where((where) => where.and({ ...code }))
    .returning("purpose")
    .executeTakeFirst();
  return used ? undefined : refuse("code_wrong");
}

export async function deleteLapsedCodes({ db, clock }: Platform): Promise<void> {
  await db.deleteFrom("verificationCodes").where("expiresAt", "<=", clock.now()).execute();
}
