import { DAY, MINUTE, SECOND, shifted } from "#platform/clock";
import type { Sql, Tx } from "#platform/database/sql";
import { type Platform, perProcess } from "#platform/platform";
import { createLines } from "#platform/queues";
import { isAddressQuotaSpent, spendAddressQuota } from "#platform/quotas";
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

interface Attempt {
  identifier: string;
  address: string;
  answer: CaptchaAnswer;
}

const linesOf = perProcess(createLines);

/**
 * Runs a check of credentials behind the captcha and the timed lock. The attempt is counted as a
 * failure before the check, so parallel guesses cannot outrun the count, and no transaction waits
 * for the hash.
 */
export function throttleLogin<Value>(
  platform: Platform,
  attempt: Attempt,
  checkCredentials: () => Promise<Value | Refusal>,
): Promise<Value | Refusal> {
  const { db } = platform;
  return linesOf(platform)(attempt.identifier, async () => {
    const isAddressSuspect = await isAddressQuotaSpent(platform, "failedLogins", attempt.address);
    const counted = await countFailure(platform, attempt, isAddressSuspect);
    if (isRefusal(counted)) return counted;

    const result = await checkCredentials().catch(async (error: unknown) => {
      await saveFailures(db, {
        ...counted,
        failedAt: counted.failedAt.slice(0, -1),
        lockedUntil: null,
      });
      throw error;
    });
    if (!isRefusal(result)) {
      await clearLoginFailures(db, [attempt.identifier]);
      return result;
    }
    await spendAddressQuota(platform, "failedLogins", attempt.address);
    if (counted.lockedUntil) return locked(counted.lockedUntil, platform.clock.now());
    return result.with({ needCaptcha: isAddressSuspect || needsCaptcha(platform, counted) });
  });
}

function needsCaptcha({ config }: Platform, { failedAt }: Failures): boolean {
  return config.rateLimits && failedAt.length >= FAILURES_BEFORE_CAPTCHA;
}

function countFailure(
  platform: Platform,
  { identifier, answer }: Attempt,
  isAddressSuspect: boolean,
): Promise<Failures | Refusal> {
  // Not inTransaction: a used captcha must be kept although the answer is a refusal.
  return platform.db.transaction().execute(async (tx) => {
    const now = platform.clock.now();
    const failures = await lockFailures(tx, hashToken(identifier), now);
    if (failures.lockedUntil && failures.lockedUntil > now)
      return locked(failures.lockedUntil, now);
    const wrongCaptcha =
      (isAddressSuspect || needsCaptcha(platform, failures)) &&
      (await checkCaptcha(tx, now, answer));
    if (wrongCaptcha) return wrongCaptcha.with({ needCaptcha: true });

    const failedAt = [...failures.failedAt, now];
    const lockedUntil = failedAt.length >= FAILURES_BEFORE_LOCK ? shifted(now, LOCK_TIME) : null;
    const counted = { ...failures, failedAt, lockedUntil };
    await saveFailures(tx, counted);
    return counted;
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

async function saveFailures(db: Sql, { identifierHash, ...counts }: Failures): Promise<void> {
  await db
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

export async function clearLoginFailures(db: Sql, identifiers: string[]): Promise<void> {
  await db
    .deleteFrom("loginFailures")
    .where("identifierHash", "in", identifiers.map(hashToken))
    .execute();
}
