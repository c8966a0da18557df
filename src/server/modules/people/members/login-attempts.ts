import type { Generated } from "kysely";
import type { Login } from "#contract/security";
import type { SessionInfo } from "#contract/session";
import { DAY, shifted } from "#platform/clock";
import { newestFirst, type Page, type Paging, toPage } from "#platform/database/pages";
import type { Sql, Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { Device } from "./devices.ts";
import { startSession } from "./sessions.ts";
import type { Member } from "./store.ts";

export type LoginMethod = Login["method"];

interface LoginAttempt extends Device {
  memberId: bigint | null;
  method: LoginMethod;
  /** "success", or the refusal's code. */
  result: string;
  createdAt: Date;
}

declare module "#platform/database/sql" {
  interface Tables {
    loginAttempts: LoginAttempt & { id: Generated<bigint> };
  }
}

const KEEP_UNMATCHED_FOR = 30 * DAY;
const KEEP_FAILED_FOR = 365 * DAY;

export async function recordAttempt(db: Sql, attempt: LoginAttempt): Promise<void> {
  await db.insertInto("loginAttempts").values(attempt).execute();
}

/** Starts a session for a member who has proved who they are, and records the login. */
export async function admitMember(
  tx: Tx,
  member: Member,
  { method, device, now }: { method: LoginMethod; device: Device; now: Date },
): Promise<SessionInfo> {
  await recordAttempt(tx, {
    ...device,
    memberId: member.id,
    method,
    result: "success",
    createdAt: now,
  });
  return startSession(tx, member, device, now);
}

export async function listLogins(
  db: Sql,
  memberId: bigint,
  { cursor, limit }: Paging,
): Promise<Page<Login>> {
  const query = db.selectFrom("loginAttempts").selectAll().where("memberId", "=", memberId);
  const attempts = await query.$call(newestFirst({ cursor, limit })).execute();
  return toPage(attempts, limit, (attempt) => ({
    ...attempt,
    id: String(attempt.id),
    succeeded: attempt.result === "success",
    createdAt: attempt.createdAt.toISOString(),
  }));
}

/** Those that succeeded stay with the account, since they link it to others. */
export async function deleteFailedAttempts({ patientDb, clock }: Platform): Promise<void> {
  const failed = patientDb.deleteFrom("loginAttempts").where("result", "<>", "success");
  await failed.where("createdAt", "<", shifted(clock.now(), -KEEP_FAILED_FOR)).execute();
  await failed
    .where("memberId", "is", null)
    .where("createdAt", "<", shifted(clock.now(), -KEEP_UNMATCHED_FOR))
    .execute();
}

/** The trial account that a device last used, if it still runs. */
export function findTrialOf(tx: Tx, { deviceId }: Device, now: Date): Promise<Member | undefined> {
  return tx
    .selectFrom("loginAttempts")
    .innerJoin("members", "members.id", "loginAttempts.memberId")
    .selectAll("members")
    .where((where) => where.and({ deviceId, method: "trial", status: "active" }))
    .where("expiresAt", ">", now)
    .orderBy("loginAttempts.id", "desc")
    .limit(1)
    .executeTakeFirst();
}
