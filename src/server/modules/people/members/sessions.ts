import { sql } from "kysely";
import type { SessionInfo } from "#contract/session";
import { CENTAVO } from "#maths/money";
import { readWallet } from "#modules/base/ledger";
import { DAY, shifted } from "#platform/clock";
import type { Sql, Tx } from "#platform/database/sql";
import type { Origin } from "#platform/http/call";
import type { Platform } from "#platform/platform";
import { createToken, hashToken } from "#platform/tokens";
import { isRealAccount, isSessionOpen } from "./rules.ts";
import type { Member } from "./store.ts";

const KEPT_FOR = 30 * DAY;

export async function startSession(
  tx: Tx,
  member: Member,
  origin: Origin,
  now: Date,
): Promise<SessionInfo> {
  const token = createToken();
  const times = { createdAt: now, lastActiveAt: now };
  await tx
    .insertInto("sessions")
    .values({ tokenHash: hashToken(token), memberId: member.id, ...origin, ...times })
    .execute();
  await tx.updateTable("members").set({ lastLoginAt: now }).where("id", "=", member.id).execute();
  const firstTimeLogin = member.lastLoginAt === null;
  const merchantCode = isRealAccount(member.type) ? "evenhand" : "evenhand_trial";
  return { token, merchantCode, userName: member.username, type: member.type, firstTimeLogin };
}

export async function findOpenSessions(
  { db, clock }: Platform,
  sessionIds: bigint[],
): Promise<Set<bigint>> {
  const sessions = await db
    .selectFrom("sessions")
    .innerJoin("members", "members.id", "sessions.memberId")
    .select(["sessions.id", "lastActiveAt", "endedAt", "expiresAt"])
    .where(sql<boolean>`sessions.id = any(${sessionIds}::bigint[])`)
    .where("status", "!=", "locked")
    .execute();
  const now = clock.now();
  return new Set(sessions.filter((session) => isSessionOpen(session, now)).map(({ id }) => id));
}

export async function endSession(db: Sql, sessionId: bigint, now: Date): Promise<void> {
  await db.updateTable("sessions").set({ endedAt: now }).where("id", "=", sessionId).execute();
}

export async function markSessionsActive(db: Sql, sessionIds: bigint[], now: Date): Promise<void> {
  if (sessionIds.length === 0) return;
  await sql`
    update sessions set last_active_at = ${now}
    where id = any(${sessionIds}::bigint[])`.execute(db);
}

export async function endOtherSessions(
  db: Sql,
  memberId: bigint,
  keptSessionId: bigint | undefined,
  now: Date,
): Promise<void> {
  await db
    .updateTable("sessions")
    .set({ endedAt: now })
    .where("memberId", "=", memberId)
    .where("endedAt", "is", null)
    .where("id", "!=", keptSessionId ?? 0n)
    .execute();
}

/** A remembered device keeps its sessions, by which its owner can find it and log it out. */
export async function deleteLapsedSessions({ patientDb, clock }: Platform): Promise<void> {
  const now = clock.now();
  await patientDb.deleteFrom("rememberedLogins").where("expiresAt", "<=", now).execute();
  await sql`
    delete from sessions
    where last_active_at < ${shifted(now, -KEPT_FOR)} and not exists (
      select from remembered_logins as remembered
      where remembered.member_id = sessions.member_id and remembered.device_id = sessions.device_id)`.execute(
    patientDb,
  );
}

/** A closed account stays within reach for as long as it holds money to withdraw. */
export async function mayLogIn(
  db: Sql,
  { id, status }: Pick<Member, "id" | "status">,
): Promise<boolean> {
  if (status !== "closed") return status === "active";
  const { cash, held } = await readWallet(db, id);
  return cash >= CENTAVO || held > 0n;
}
