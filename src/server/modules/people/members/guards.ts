import type { FastifyRequest } from "fastify";
import type { Endpoint } from "#contract/endpoint";
import { gather } from "#platform/gather";
import type { Router } from "#platform/http/router";
import { type Platform, perProcess } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { hashToken } from "#platform/tokens";
import type { Bettor } from "./bettors.ts";
import { refuse } from "./refusals.ts";
import { isActivityDue, isRealAccount, isSessionOpen, MemberType } from "./rules.ts";
import { markSessionsActive } from "./sessions.ts";

export interface MemberCaller {
  id: bigint;
  sessionId: bigint;
  type: number;
}

declare module "#platform/http/call" {
  interface Callers {
    anyone: MemberCaller | null;
    member: MemberCaller;
    "real-member": MemberCaller;
    bettor: Bettor;
  }
}

const MOST_REMEMBERED_BETTORS = 50_000;

// Only whose token this is, which never changes. Whether the session is still open is read
// inside each bet's transaction, so this cannot outlast a logout or a lock.
const bettorsByToken = perProcess(() => new Map<string, Bettor>());

const sessionFinder = perProcess(({ db }) =>
  gather(async (tokenHashes: readonly string[]) => {
    const sessions = await db
      .selectFrom("sessions")
      .innerJoin("members", "members.id", "sessions.memberId")
      .select(["sessions.id", "tokenHash", "memberId", "lastActiveAt", "endedAt"])
      .select(["username", "type", "status", "mustChangePassword", "expiresAt"])
      .where((where) => where("tokenHash", "=", where.fn.any(where.val([...tokenHashes]))))
      .execute();
    const byToken = new Map(sessions.map((session) => [session.tokenHash, session]));
    return tokenHashes.map((tokenHash) => byToken.get(tokenHash));
  }),
);

export function guardMemberRoutes(router: Router, platform: Platform): void {
  router.guard("member", (request, endpoint) => identify(platform, request, endpoint));

  router.guard("anyone", (request, endpoint) =>
    request.headers.authorization ? identify(platform, request, endpoint) : null,
  );

  router.guard("real-member", async (request, endpoint) => {
    const caller = await identify(platform, request, endpoint);
    if (isRefusal(caller) || isRealAccount(caller.type)) return caller;
    return refuse(caller.type === MemberType.freeTrial ? "free_reject" : "actual_account_required");
  });

  router.guard("bettor", async (request, endpoint) => {
    const bettors = bettorsByToken(platform);
    const tokenHash = tokenHashOf(request) ?? "";
    const known = bettors.get(tokenHash);
    if (known) return known;

    const caller = await identify(platform, request, endpoint);
    if (isRefusal(caller)) return caller;
    if (bettors.size >= MOST_REMEMBERED_BETTORS) bettors.clear();
    const bettor = { memberId: caller.id, sessionId: caller.sessionId };
    bettors.set(tokenHash, bettor);
    return bettor;
  });
}

function tokenHashOf(request: FastifyRequest): string | undefined {
  const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? "")?.[1];
  return token && hashToken(token);
}

/** Whose token the request carries. Whether its session is still open is the guard's question. */
export async function findUsernameBehind(
  platform: Platform,
  request: FastifyRequest,
): Promise<string | undefined> {
  const tokenHash = tokenHashOf(request);
  const session = tokenHash ? await sessionFinder(platform)(tokenHash) : undefined;
  return session?.endedAt === null ? session.username : undefined;
}

async function identify(
  platform: Platform,
  request: FastifyRequest,
  endpoint: Endpoint,
): Promise<MemberCaller | Refusal> {
  const tokenHash = tokenHashOf(request);
  if (!tokenHash) return refuse("not_logged_in");
  const now = platform.clock.now();
  const session = await sessionFinder(platform)(tokenHash);

  if (!session || session.status === "locked" || !isSessionOpen(session, now))
    return refuse("session_ended");
  if (session.status === "closed" && !isForClosedAccounts(endpoint))
    return refuse("account_closed");
  if (session.mustChangePassword && endpoint.movesMoney) return refuse("password_change_required");
  if (!endpoint.poll && isActivityDue(session.lastActiveAt, now)) {
    await markSessionsActive(platform.db, [session.id], now);
  }
  return { id: session.memberId, sessionId: session.id, type: session.type };
}

function isForClosedAccounts({ route, alwaysOpen, leadsToWithdrawal }: Endpoint): boolean {
  return Boolean(route.startsWith("GET") || alwaysOpen || leadsToWithdrawal);
}
