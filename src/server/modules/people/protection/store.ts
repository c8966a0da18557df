import { type Generated, sql } from "kysely";
import type { LimitName, LimitPeriod } from "#maths/limits";
import { column, type Json, type Sql, type Tx } from "#platform/database/sql";

export type BreakKind = "time_out" | "exclusion";

/** What the player or staff chose. */
interface Choices {
  breakKind: BreakKind | null;
  breakUntil: Date | null;
  isRestricted: boolean;
  /** The player shows signs of harm. */
  isFlagged: boolean;
  acceptsMarketing: boolean;
  realityMinutes: number | null;
}

/** What play has come to. Every bet changes it. */
export type Tally = Record<`${LimitPeriod}${"Wager" | "Loss"}`, bigint> & {
  memberId: bigint;
  countedDay: string | null;
  openStakes: bigint;
  sittingStartedAt: Date | null;
  sittingNet: bigint;
  realityCheckedAt: Date | null;
  lastBetAt: Date | null;
  lastSessionId: bigint | null;
};

type Limits = Partial<Record<LimitName, string>>;

export type Safeguards = Choices & Tally & { limits: Limits };

declare module "#platform/database/sql" {
  interface Tables {
    safeguards: Partial<Choices & Tally> & { memberId: bigint; limits?: Json<Limits> };
    limitRaises: { memberId: bigint; name: LimitName; amount: bigint | null; readyAt: Date };
    protectionHistory: {
      id: Generated<bigint>;
      memberId: bigint;
      at: Date;
      action: string;
      detail: string;
      staff: string | null;
    };
  }
}

function untouched(memberId: bigint): Safeguards {
  return {
    memberId,
    limits: {},
    breakKind: null,
    breakUntil: null,
    isRestricted: false,
    isFlagged: false,
    acceptsMarketing: false,
    realityMinutes: null,
    countedDay: null,
    dayWager: 0n,
    weekWager: 0n,
    monthWager: 0n,
    dayLoss: 0n,
    weekLoss: 0n,
    monthLoss: 0n,
    openStakes: 0n,
    sittingStartedAt: null,
    sittingNet: 0n,
    realityCheckedAt: null,
    lastBetAt: null,
    lastSessionId: null,
  };
}

/** Gives a look-up that answers for every member, whether or not they have a row yet. */
export async function loadSafeguards(
  db: Sql,
  memberIds: bigint[],
): Promise<(memberId: bigint) => Safeguards> {
  const { rows } = await sql<Safeguards>`
    select * from safeguards where member_id = any(${memberIds}::bigint[])`.execute(db);
  const byMember = new Map(rows.map((row) => [row.memberId, row]));
  return (memberId) => {
    const safeguards = byMember.get(memberId) ?? untouched(memberId);
    byMember.set(memberId, safeguards);
    return safeguards;
  };
}

export async function readSafeguards(db: Sql, memberId: bigint): Promise<Safeguards> {
  return (await loadSafeguards(db, [memberId]))(memberId);
}

/** The caller holds the member's wallet lock. */
export async function saveChoices(
  tx: Tx,
  memberId: bigint,
  { limits, ...others }: Partial<Omit<Safeguards, "memberId">>,
): Promise<void> {
  const changes = { ...others, limits: limits && JSON.stringify(limits) };
  await tx
    .insertInto("safeguards")
    .values({ memberId, ...changes })
    .onConflict((conflict) => conflict.column("memberId").doUpdateSet(changes))
    .execute();
}

/** The caller holds the members' wallet locks. */
export async function saveTallies(tx: Tx, tallies: Tally[]): Promise<void> {
  if (tallies.length === 0) return;
  await sql`
    insert into safeguards (
      member_id, counted_day, day_wager, week_wager, month_wager, day_loss, week_loss, month_loss,
      open_stakes, sitting_started_at, sitting_net, reality_checked_at, last_bet_at, last_session_id
    )
    select * from unnest(
      ${column(tallies, "memberId")}::bigint[],
      ${column(tallies, "countedDay")}::date[],
      ${column(tallies, "dayWager")}::bigint[],
      ${column(tallies, "weekWager")}::bigint[],
      ${column(tallies, "monthWager")}::bigint[],
      ${column(tallies, "dayLoss")}::bigint[],
      ${column(tallies, "weekLoss")}::bigint[],
      ${column(tallies, "monthLoss")}::bigint[],
      ${column(tallies, "openStakes")}::bigint[],
      ${column(tallies, "sittingStartedAt")}::timestamptz[],
      ${column(tallies, "sittingNet")}::bigint[],
      ${column(tallies, "realityCheckedAt")}::timestamptz[],
      ${column(tallies, "lastBetAt")}::timestamptz[],
      ${column(tallies, "lastSessionId")}::bigint[]
    )
    on conflict (member_id) do update set
      counted_day = excluded.counted_day, day_wager = excluded.day_wager,
      week_wager = excluded.week_wager, month_wager = excluded.month_wager,
      day_loss = excluded.day_loss, week_loss = excluded.week_loss,
      month_loss = excluded.month_loss, open_stakes = excluded.open_stakes,
      sitting_started_at = excluded.sitting_started_at, sitting_net = excluded.sitting_net,
      reality_checked_at = excluded.reality_checked_at, last_bet_at = excluded.last_bet_at,
      last_session_id = excluded.last_session_id`.execute(tx);
}
