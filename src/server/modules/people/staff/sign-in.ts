import type { SignedIn } from "#contract/admin/session";
import { foldUsername } from "#maths/account-rules";
import { type Author, recordChange } from "#modules/base/audit";
import { MINUTE, shifted } from "#platform/clock";
import type { Tx } from "#platform/database/sql";
import { verifyPassword } from "#platform/passwords";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { createToken, hashToken } from "#platform/tokens";
import { refuse } from "./refusals.ts";
import { describeSignedIn, LONGEST_SESSION } from "./rules.ts";
import { useSecondFactor } from "./second-factor.ts";
import { type Account, accounts, updateAccount } from "./store.ts";

const FAILURES_BEFORE_LOCK = 10;
const LOCK_TIME = 15 * MINUTE;

export async function signIn(
  platform: Platform,
  { username, password, totp }: { username: string; password: string; totp?: string },
  address: string,
): Promise<{ token: string; signedIn: SignedIn } | Refusal> {
  const known = await accounts(platform.db)
    .where("username", "=", foldUsername(username))
    .executeTakeFirst();
  const wasRight = await verifyPassword(known?.passwordHash, password);

  // Not inTransaction: a failure must be counted although the answer is a refusal.
  return platform.db.transaction().execute(async (tx) => {
    const now = platform.clock.now();
    const account = await accounts(tx)
      .where("username", "=", foldUsername(username))
      .forUpdate("staff")
      .executeTakeFirst();
    const isPasswordRight = wasRight && account?.passwordHash === known?.passwordHash;

    const fail = (reason: string): Promise<Refusal> =>
      recordFailure(tx, { address, now }, account, reason);
    if (!account) return fail("No such account");
    const bar = findBar(account, now);
    if (bar) return fail(bar);
    if (isPasswordRight && account.totpConfirmed && !totp) return refuse("staff_totp_required");

    const usedCode = account.totpConfirmed ? useSecondFactor(platform, account, totp ?? "") : {};
    if (!isPasswordRight) return countFailure(tx, account, now).then(() => fail("Wrong password"));
    if (!usedCode) return countFailure(tx, account, now).then(() => fail("Wrong code"));

    await updateAccount(tx, account.id, { ...usedCode, failedLogins: 0, lastLoginAt: now });
    const author = { username: account.username, address, now };
    await recordChange(tx, author, {
      action: "staff.sign-in",
      subject: `staff:${account.username}`,
    });
    const token = await startSession(tx, account.id, now);
    return { token, signedIn: describeSignedIn(account, platform.config.mode) };
  });
}

function findBar({ active, lockedUntil }: Account, now: Date): string | undefined {
  if (!active) return "Access removed";
  return lockedUntil && lockedUntil > now ? "Locked" : undefined;
}

async function countFailure(tx: Tx, account: Account, now: Date): Promise<void> {
  const failedLogins = (account.failedLogins + 1) % FAILURES_BEFORE_LOCK;
  const lockedUntil = failedLogins === 0 ? shifted(now, LOCK_TIME) : null;
  await updateAccount(tx, account.id, { failedLogins, lockedUntil });
}

/** A name that no account has is not kept: it may be a password, typed in the wrong field. */
async function recordFailure(
  tx: Tx,
  origin: Omit<Author, "username">,
  account: Account | undefined,
  reason: string,
): Promise<Refusal> {
  const subject = `staff:${account?.username ?? "(unknown)"}`;
  await recordChange(
    tx,
    { ...origin, username: "(not signed in)" },
    { action: "staff.sign-in-failed", subject, reason },
  );
  return refuse("staff_wrong_credentials");
}

async function startSession(tx: Tx, staffId: bigint, now: Date): Promise<string> {
  const token = createToken();
  await tx
    .deleteFrom("staffSessions")
    .where("staffId", "=", staffId)
    .where("createdAt", "<", shifted(now, -LONGEST_SESSION))
    .execute();
  await tx
    .insertInto("staffSessions")
    .values({ tokenHash: hashToken(token), staffId, createdAt: now, lastActiveAt: now })
    .execute();
  return token;
}

export async function signOut({ db }: Platform, tokenHash: string): Promise<void> {
  await db.deleteFrom("staffSessions").where("tokenHash", "=", tokenHash).execute();
}
