import { DAY, MINUTE, SECOND, shifted } from "#platform/clock";
import type { Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { hashToken } from "#platform/tokens";
import { type CaptchaAnswer, checkCaptcha } from "./captcha.ts";
import { refuse } from "./refusals.ts";

const FAILURES_BEFORE_CAPTCHA = 3;
const FAILURES_BEFORE_LOCK = 10;
const FAILURE_WINDOW = 30 * MINUTE;
const LOCK_TIME = 30 * MINUTE;

interface Failures {
  identifierHash: string;
  failedAt: Date[];
  lockedUntil: Date | null;
}

/**
 * Runs a check of credentials behind the captcha and the timed lock, and counts its refusal as a
 * failure. Attempts on one identifier take turns, so parallel guesses cannot outrun the count.
 */
export function throttleLogin<Value>(
  { db, clock, config }: Platform,
  identifier: string,
  answer: CaptchaAnswer,
  checkCredentials: () => Promise<Value | Refusal>,
): Promise<Value | Refusal> {
  const needsCaptcha = (failedAt: Date[]): boolean =>
    config.rateLimits && failedAt.length >= FAILURES_BEFORE_CAPTCHA;

  // Not inTransaction: a failure and a used captcha must be kept although the answer is a refusal.
  return db.transaction().execute(async (tx) => {
    const now = clock.now();
    const failures = await lockFailures(tx, hashToken(identifier), now);
    if (failures.lockedUntil && failures.lockedUntil > now) {
      return locked(failures.lockedUntil, now);
    }
    const captchaRefusal = needsCaptcha(failures.failedAt) && (await checkCaptcha(tx, now, answer));
    if (captchaRefusal) return captchaRefusal.with({ needCaptcha: true });

    const result = await checkCredentials();
    const failedAt = isRefusal(result) ? [...failures.failedAt, now] : [];
    const lockedUntil = failedAt.length >= FAILURES_BEFORE_LOCK ? shifted(now, LOCK_TIME) : null;
    await saveFailures(tx, { ...failures, failedAt, lockedUntil });
    if (lockedUntil) return locked(lockedUntil, now);
    return isRefusal(result) ? result.with({ needCaptcha: needsCaptcha(failedAt) }) : result;
  });
}

function locked(until: Date, now: Date): Refusal {
  const left = until.getTime() - now.getTime();
  const refusal = refuse("login_locked", { minutes: Math.ceil(left / MINUTE) });
  return refusal.with({ retryAfter: Math.ceil(left / SECOND) });
}

async function lockFailures(tx: Tx, identifierHash: string, now: Date): Promise<Failures> {
  const failures = await tx
    .insertInto("loginFailures")
    .values({ identifierHash, updatedAt: now })
    .onConflict((conflict) => conflict.column("identifierHash").doUpdateSet({ updatedAt: now }))
    .returning(["identifierHash", "failedAt", "lockedUntil"])
    .executeTakeFirstOrThrow();
  const windowStart = shifted(now, -FAILURE_WINDOW);
  return { ...failures, failedAt: failures.failedAt.filter((moment) => moment > windowStart) };
}

async function saveFailures(tx: Tx, { identifierHash, ...counts }: Failures): Promise<void> {
  await tx
    .updateTable("loginFailures")
    .set(counts)
    .where("identifierHash", "=", identifierHash)
    .execute();
}

export async function deleteOldLoginFailures({ db, clock }: Platform): Promise<void> {
  await db
    .deleteFrom("loginFailures")
    .where("updatedAt", "<", shifted(clock.now(), -DAY))
    .execute();
}

export async function clearLoginFailures(tx: Tx, identifiers: string[]): Promise<void> {
  await tx
    .deleteFrom("loginFailures")
    .where("identifierHash", "in", identifiers.map(hashToken))
    .execute();
}
