import { sql } from "kysely";
import type { Figures, Period, readDashboard } from "#contract/admin/reports";
import type { ReplyOf } from "#contract/endpoint";
import { toDecimal } from "#maths/money";
import { MINUTE, shifted } from "#platform/clock";
import type { Sql } from "#platform/database/sql";
import { countWaiting } from "./count-waiting.ts";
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
    playersOnline: await countOnline(db, now),
    queues: await countWaiting(db, now),
    current: await readFigures(db, period),
    previous: await readFigures(db, periodBefore(period)),
  };
}

async function countOnline(db: Sql, now: Date): Promise<number> {
  const { rows } = await sql<{ count: number }>`
    select count(distinct member_id)::integer from sessions join wallets using (member_id)
    where ended_at is null and last_active_at > ${shifted(now, -ONLINE_WITHIN)} and book = 'real'
  `.execute(db);
  return rows[0]?.count ?? 0;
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
