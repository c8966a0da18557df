import { sql } from "kysely";
import { column, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { checkAccepted, type Signatory } from "./legal-acceptances.ts";
import { refuse } from "./refusals.ts";
import { isActivityDue, isSessionOpen } from "./rules.ts";
import { markSessionsActive } from "./sessions.ts";
import type { Member } from "./store.ts";

export interface Bettor {
  memberId: bigint;
  /** Null when the bet does not come from our own pages, such as a vendor's. */
  sessionId: bigint | null;
}

export interface BettorChecks {
  /** Whether the caller may be answered at all. A bet counts as activity. */
  checkSession(bettor: Bettor): Refusal | undefined;
  /** Whether the member may place a new bet. */
  checkStanding(bettor: Bettor): Refusal | undefined;
  /** Whether the member has accepted the present terms and privacy notice. */
  checkAccepted(platform: Platform, bettor: Bettor): Refusal | undefined;
  save(): Promise<void>;
}

type BettorRow = Bettor &
  Signatory &
  Pick<Member, "status" | "mustChangePassword" | "expiresAt"> & {
    lastActiveAt: Date;
    endedAt: Date | null;
  };

/** Reads the sessions and members of a whole batch of bets, after their wallets are locked. */
export async function loadBettors(tx: Tx, bettors: Bettor[], now: Date): Promise<BettorChecks> {
  const { rows } = await sql<BettorRow>`
    select given.member_id, given.session_id, status, must_change_password, expires_at,
      type, terms_version, privacy_version, last_active_at, ended_at
    from unnest(${column(bettors, "memberId")}::bigint[], ${column(bettors, "sessionId")}::bigint[])
      as given (member_id, session_id)
    join members on members.id = given.member_id
    left join sessions on sessions.id = given.session_id`.execute(tx);
  const byMember = new Map(rows.map((row) => [row.memberId, row]));
  const bySession = new Map(rows.map((row) => [row.sessionId, row]));
  const activeSessionIds = new Set<bigint>();

  return {
    checkSession({ sessionId }) {
      if (sessionId === null) return undefined;
      const row = bySession.get(sessionId);
      if (!row?.lastActiveAt || row.status === "locked" || !isSessionOpen(row, now)) {
        return refuse("session_ended");
      }
      if (isActivityDue(row.lastActiveAt, now)) activeSessionIds.add(sessionId);
      return undefined;
    },
    checkStanding({ memberId }) {
      const row = byMember.get(memberId);
      if (row?.status === "closed") return refuse("account_closed");
      if (row?.status !== "active") return refuse("account_disabled");
      return row.mustChangePassword ? refuse("password_change_required") : undefined;
    },
    checkAccepted(platform, { memberId }) {
      const row = byMember.get(memberId);
      return row && checkAccepted(platform, row);
    },
    save: () => markSessionsActive(tx, [...activeSessionIds], now),
  };
}
