import { sql } from "kysely";
import type { Figures, Period, readDashboard } from "#contract/admin/reports";
import type { ReplyOf } from "#contract/endpoint";
import { toDecimal } from "#maths/money";
import { isWaiting } from "#modules/base/approvals";
import { waitsForCompliance } from "#modules/business/cashier";
import { endingRound } from "#modules/business/corrections";
import { waitsForStaff } from "#modules/products/lottery";
import { hasScoreToConfirm } from "#modules/products/sports";
import { isStuckAt } from "#modules/products/vendor-games";
import { MINUTE, shifted } from "#platform/clock";
import type { Sql } from "#platform/database/sql";
import { periodBefore } from "./period.ts";

type Dashboard = ReplyOf<typeof readDashboard>;

interface FigureRow {
  /** Null on the row that totals the period. */
  day: string | null;
  signUps: number;
  firstDeposits: number;
  deposits: bigint;
  withdrawals: bigint;
  stakes: bigint;
  payouts: bigint;
  givenAway: bigint;
}

const ONLINE_WITHIN = 5 * MINUTE;

export async function buildDashboard(db: Sql, now: Date, period: Period): Promise<Dashboard> {
  return {
    ...(await readOnlineAndQueues(db, now)),
    current: await readFigures(db, period),
    previous: await readFigures(db, periodBefore(period)),
  };
}

async function readOnlineAndQueues(
  db: Sql,
  now: Date,
): Promise<Pick<Dashboard, "playersOnline" | "queues">> {
  const count = (rows: ReturnType<typeof sql>) =>
    sql<number>`(select count(*)::integer from ${rows})`;
  const { playersOnline, ...queues } = await db
    .selectNoFrom([
      sql<number>`(
        select count(distinct member_id)::integer from sessions join wallets using (member_id)
        where ended_at is null and last_active_at > ${shifted(now, -ONLINE_WITHIN)} and book = 'real'
      )`.as("playersOnline"),
      count(sql`identity_checks where status = 'pending'`).as("identity"),
      count(sql`restricted_matches where status = 'open'`).as("restricted"),
      count(sql`withdrawals where ${waitsForCompliance}`).as("releases"),
      count(sql`compliance_alerts where outcome is null`).as("alerts"),
      count(sql`deposits where status in ('review', 'held')`).as("deposits"),
      count(sql`withdrawals where status in ('requested', 'escalated', 'approved', 'sending')`).as(
        "withdrawals",
      ),
      count(sql`payment_differences where resolved_by is null`).as("differences"),
      count(sql`lottery_draws where ${waitsForStaff}`).as("draws"),
      count(sql`sports_fixtures where ${hasScoreToConfirm}`).as("scores"),
      count(sql`rounds where ${isStuckAt(now)}`).as("stuckRounds"),
      count(sql`rewards where status = 'applying'`).as("applications"),
      count(sql`agent_statements where status = 'waiting'`).as("statements"),
      count(sql`chat_conversations where status = 'waiting'`).as("chats"),
      count(sql`cases where status = 'open' and kind <> 'feedback'`).as("cases"),
      count(sql`cases where status = 'open' and kind = 'feedback'`).as("feedback"),
      count(sql`rounds where ${isWaiting(endingRound, "rounds.id")}`).as("voids"),
      count(sql`adjustments where status = 'waiting'`).as("adjustments"),
    ])
    .executeTakeFirstOrThrow();
  return { playersOnline, queues };
}

async function readFigures(db: Sql, { from, to }: Period): Promise<Dashboard["current"]> {
  const { rows } = await sql<FigureRow>`
    with money as (
      select day,
        sum(debits - credits) filter (where account = 'payments' and kind = 'deposit') as deposits,
        sum(credits - debits) filter (where account = 'payments' and kind <> 'deposit') as withdrawals,
        sum(credits - debits) filter (where account = 'stakes') as stakes,
        sum(debits - credits) filter (where account = 'payouts') as payouts,
        sum(debits - credits) filter (where account in ('bonuses', 'commissions', 'adjustments')) as given_away
      from daily_ledger where day between ${from} and ${to} group by day
    )
    select day,
      coalesce(sum(sign_ups), 0)::integer as sign_ups,
      coalesce(sum(first_deposits), 0)::integer as first_deposits,
      coalesce(sum(deposits), 0)::bigint as deposits,
      coalesce(sum(withdrawals), 0)::bigint as withdrawals,
      coalesce(sum(stakes), 0)::bigint as stakes,
      coalesce(sum(payouts), 0)::bigint as payouts,
      coalesce(sum(given_away), 0)::bigint as given_away
    from (select ${from}::date + generate_series(0, ${to}::date - ${from}::date) as day) as days
    left join daily_people using (day)
    left join money using (day)
    group by rollup (day) order by day nulls first`.execute(db);
  const [total, ...days] = rows.map((row) => ({ ...present(row), day: row.day ?? "" }));
  return { from, to, total: total as Figures, days };
}

function present({ signUps, firstDeposits, ...row }: FigureRow): Figures {
  const gross = row.stakes - row.payouts;
  return {
    signUps,
    firstDeposits,
    deposits: toDecimal(row.deposits),
    withdrawals: toDecimal(row.withdrawals),
    stakes: toDecimal(row.stakes),
    grossRevenue: toDecimal(gross),
    netRevenue: toDecimal(gross - row.givenAway),
  };
}
