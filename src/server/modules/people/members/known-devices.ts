import { sql } from "kysely";
import type { KnownDevice } from "#contract/security";
import { openBooks } from "#modules/base/ledger";
import { shifted } from "#platform/clock";
import { inTransaction, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { defineRefusals, type Refusal } from "#platform/refusal";
import { revokeRememberedLogins } from "./devices.ts";
import type { MemberCaller } from "./guards.ts";
import { tellSessionsEnded } from "./live-updates.ts";
import { IDLE_LIMIT } from "./rules.ts";
import { endOtherSessions, endSession } from "./sessions.ts";

const MOST_LISTED = 100;

const refuse = defineRefusals({
  device_not_found: { status: 404, message: "This device is not in your list." },
});

/** A device is named by its latest session, because its own id is a cookie that stays secret. */
export async function listDevices(
  { db, clock }: Platform,
  caller: MemberCaller,
): Promise<KnownDevice[]> {
  const now = clock.now();
  const { rows } = await sql<Omit<KnownDevice, "lastActiveAt"> & { lastActiveAt: Date }>`
    select sessions.id::text, user_agent, address, device.last_active_at,
      is_current, is_logged_in, is_remembered
    from (
      select max(id) as latest_id, max(last_active_at) as last_active_at,
        bool_or(id = ${caller.sessionId}) as is_current,
        bool_or(ended_at is null and last_active_at > ${shifted(now, -IDLE_LIMIT)}) as is_logged_in,
        coalesce(bool_or(device_id in (
          select device_id from remembered_logins
          where member_id = ${caller.id} and expires_at > ${now})), false) as is_remembered
      from sessions
      where member_id = ${caller.id}
      group by coalesce(device_id, id::text)
    ) as device
    join sessions on sessions.id = latest_id
    where is_logged_in or is_remembered
    order by is_current desc, device.last_active_at desc
    limit ${MOST_LISTED}`.execute(db);
  return rows.map((row) => ({ ...row, lastActiveAt: row.lastActiveAt.toISOString() }));
}

export function endDevice(
  platform: Platform,
  memberId: bigint,
  sessionId: bigint,
): Promise<null | Refusal> {
  const { db, clock } = platform;
  return inTransaction(db, async (tx) => {
    const session = await tx
      .selectFrom("sessions")
      .select("deviceId")
      .where((where) => where.and({ id: sessionId, memberId }))
      .executeTakeFirst();
    if (!session) return refuse("device_not_found");

    const device = { memberId, deviceId: session.deviceId ?? "" };
    await openBooks(tx, [memberId], clock);
    await endSession(tx, sessionId, clock.now());
    await tx
      .updateTable("sessions")
      .set({ endedAt: clock.now() })
      .where((where) => where.and({ ...device, endedAt: null }))
      .execute();
    await tx
      .deleteFrom("rememberedLogins")
      .where((where) => where.and(device))
      .execute();
    await tellSessionsEnded(platform, tx, memberId);
    return null;
  });
}

/** Ends sessions and remembered logins under the wallet lock, so that no later bet gets through. */
export async function endAllSessions(platform: Platform, tx: Tx, memberId: bigint): Promise<void> {
  await openBooks(tx, [memberId], platform.clock);
  await endOtherSessions(tx, memberId, undefined, platform.clock.now());
  await revokeRememberedLogins(tx, memberId);
  await tellSessionsEnded(platform, tx, memberId);
}

export async function endAllDevices(platform: Platform, memberId: bigint): Promise<void> {
  await inTransaction(platform.db, (tx) => endAllSessions(platform, tx, memberId));
}
