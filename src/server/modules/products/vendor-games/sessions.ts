import { type Bettor, loadBettors } from "#modules/people/members";
import { HOUR, shifted } from "#platform/clock";
import { inTransaction } from "#platform/database/sql";
import { type Platform, perProcess } from "#platform/platform";
import { createToken, hashToken } from "#platform/tokens";
import type { Verdict } from "./wallet-call.ts";

/** Its `sessionId` is the login that launched the game. Bets keep that open, and end with it. */
export interface VendorSession extends Bettor {
  playerId: string;
  expiresAt: Date;
}

const LONGEST_SESSION = 12 * HOUR;
const MOST_REMEMBERED = 50_000;

// Only what never changes. Whether the login is still open is read inside each bet's transaction.
const rememberedSessions = perProcess(() => new Map<string, VendorSession>());

/** Gives a token that works on this aggregator's wallet, and nowhere else. */
export async function openVendorSession(
  { db, clock }: Platform,
  aggregator: string,
  { memberId, sessionId: loginId }: Bettor,
): Promise<string> {
  const token = createToken();
  const expiresAt = shifted(clock.now(), LONGEST_SESSION);
  await db
    .insertInto("vendorSessions")
    .values({ tokenHash: hashToken(token), aggregator, memberId, loginId, expiresAt })
    .execute();
  return token;
}

/** Finds a session even if it has expired, but only for the player whom the call names. */
export async function findSession(
  platform: Platform,
  { aggregator, token, playerId }: { aggregator: string; token: string; playerId: string },
): Promise<VendorSession | undefined> {
  const remembered = rememberedSessions(platform);
  const tokenHash = hashToken(token);
  const key = `${aggregator} ${tokenHash}`;
  const session =
    remembered.get(key) ??
    (await platform.db
      .selectFrom("vendorSessions")
      .innerJoin("members", "members.id", "memberId")
      .select(["memberId", "loginId as sessionId", "publicId as playerId"])
      .select("vendorSessions.expiresAt")
      .where((where) => where.and({ tokenHash, aggregator }))
      .executeTakeFirst());
  if (session?.playerId !== playerId) return undefined;
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(key, session);
  return session;
}

/** A lock also ends the login, so the lock is named first. */
export function judgeSession({ db, clock }: Platform, session: VendorSession): Promise<Verdict> {
  const now = clock.now();
  return inTransaction(db, async (tx) => {
    const bettors = await loadBettors(tx, [session], now);
    if (bettors.checkStanding(session)) return "player_disabled";
    return session.expiresAt <= now || bettors.checkSession(session) ? "expired_token" : "ok";
  });
}
