import { type RawBuilder, sql } from "kysely";
import type { Trouble } from "#contract/admin/reports";
import { stuckSettlements } from "#modules/betting/wagers";
import { HOUR, shifted } from "#platform/clock";
import type { Sql } from "#platform/database/sql";
import { seenLately } from "./own-state.ts";

/** One thing that can go wrong. This list feeds the metrics, `doctor` and the dashboard. */
interface Figure {
  /** After "evenhand_". deploy/alerts.yml has a rule on each. */
  metric: string;
  help: string;
  read(db: Sql, now: Date): Promise<number>;
  /** What is wrong and what to do about it, once the figure is above `above`, or above zero. */
  trouble?: { isUrgent: boolean; above?: number; tell(figure: number): string; link?: string };
}

const LONGEST_LAG_SECONDS = 300;

const figures: Figure[] = [
  {
    metric: "ledger_problems",
    help: "Problems found by the last daily check of the books",
    read: (db) => numberFrom(db, sql`select problems from ledger_checks`),
    trouble: {
      isUrgent: true,
      tell: () =>
        "The last daily check found that the books do not balance; run evenhand ledger verify.",
    },
  },
  {
    metric: "ledger_checked_timestamp_seconds",
    help: "When the books were last checked, or 0",
    read: (db) => numberFrom(db, sql`select extract(epoch from checked_at) from ledger_checks`),
  },
  {
    metric: "bet_lane_stalled",
    help: "Whether a batch of bets has stalled in any process, in the last minute",
    read: (db) => numberFrom(db, seenLately("bet lane")),
    trouble: {
      isUrgent: true,
      tell: () => "Bets have stalled in a server process; check the database's load and locks.",
    },
  },
  {
    metric: "listen_connection_down",
    help: "Whether any process has been without its LISTEN connection, in the last minute",
    read: (db) => numberFrom(db, seenLately("listening")),
    trouble: {
      isUrgent: true,
      tell: () =>
        "A server process cannot hear the database, so open pages go stale; check the network between them.",
    },
  },
  {
    metric: "beacon_down",
    help: "Whether any process has been unable to get a beacon round, in the last minute",
    read: (db) => numberFrom(db, seenLately("beacon")),
    trouble: {
      isUrgent: true,
      tell: () =>
        "No drand relay answers, so tables, bingo, Crash and lottery draws wait with their bets safe; check the server's way out to BEACON_RELAYS.",
    },
  },
  {
    metric: "stuck_settlements",
    help: "Draws, matches and table rounds that fail to settle, or wait for a wallet",
    read: (db) => numberFrom(db, stuckSettlements),
    trouble: {
      isUrgent: true,
      tell: (count) =>
        `Draws, matches or table rounds that cannot finish paying: ${count}; the log names any that fails.`,
    },
  },
  {
    metric: "stuck_payouts",
    help: "Approved withdrawals still unpaid an hour after the request",
    read: (db, now) =>
      numberFrom(
        db,
        sql`
        select count(*) from withdrawals
        where status in ('approved', 'sending') and created_at < ${shifted(now, -HOUR)}
            and not (select is_demo from members where id = member_id)`,
      ),
    trouble: {
      isUrgent: false,
      tell: (count) =>
        `Approved withdrawals unpaid after an hour: ${count}; see them in the back office.`,
      link: "/withdrawals",
    },
  },
  {
    metric: "failed_reconciliations",
    help: "Providers whose list of payments could not be compared with ours",
    read: (db) => numberFrom(db, sql`select count(*) from reconciliation_failures`),
    trouble: {
      isUrgent: true,
      tell: () =>
        "A provider's payments could not be reconciled; Reconciliation in the back office gives the cause.",
      link: "/reconciliation",
    },
  },
  {
    metric: "failed_webhooks",
    help: "Webhooks that have stopped, because their receiver is gone or keeps failing",
    read: (db) => numberFrom(db, sql`select count(*) from webhooks where state = 'failed'`),
    trouble: {
      isUrgent: false,
      tell: (count) =>
        `Webhooks that have stopped: ${count}; mend the receiver, and switch each on.`,
      link: "/webhooks",
    },
  },
  {
    metric: "odds_feed_failing",
    help: "Whether the odds feed fails, or its quota is used up",
    read: (db, now) =>
      numberFrom(
        db,
        sql`select count(problem) from sports_feeds where checked_at > ${shifted(now, -HOUR)}`,
      ),
    trouble: {
      isUrgent: false,
      tell: () =>
        "The odds feed cannot be read, so its matches go off sale; Odds feed in the back office gives the cause.",
      link: "/odds-feed",
    },
  },
  {
    metric: "job_lag_seconds",
    help: "How long the oldest due job has waited",
    read: (db) =>
      fromJobs(db, sql`greatest(extract(epoch from now() - min(start_after)), 0)::integer`),
    trouble: {
      isUrgent: false,
      above: LONGEST_LAG_SECONDS,
      tell: (seconds) => `A job has waited ${seconds} s; check that the site is running.`,
    },
  },
  {
    metric: "failing_jobs",
    help: "Kinds of job that failed and wait for another try",
    read: (db) => fromJobs(db, sql`count(distinct name) filter (where state = 'retry')`),
    trouble: {
      isUrgent: true,
      tell: (count) => `Jobs that keep failing: ${count}; the log names them.`,
    },
  },
  {
    metric: "event_lag_seconds",
    help: "How far totals, rebates and VIP progress are behind",
    read: (db) =>
      numberFrom(
        db,
        sql`select greatest(extract(epoch from now() - min(due_at)), 0)::integer from outbox`,
      ),
    trouble: {
      isUrgent: false,
      above: LONGEST_LAG_SECONDS,
      tell: (seconds) => `Totals are ${seconds} s behind; check that the site is running.`,
    },
  },
  {
    metric: "failing_events",
    help: "Events that failed and wait for another try",
    read: (db) => numberFrom(db, sql`select count(*) from outbox where failures > 0`),
    trouble: {
      isUrgent: true,
      tell: (count) => `Events that keep failing: ${count}; the log names them.`,
    },
  },
];

async function numberFrom(db: Sql, query: RawBuilder<unknown>): Promise<number> {
  const { rows } = await sql<{
    figure: number;
  }>`select coalesce((${query}), 0)::float8 as figure`.execute(db);
  return rows[0]?.figure ?? 0;
}

async function fromJobs(db: Sql, figure: RawBuilder<unknown>): Promise<number> {
  // A restored database has no job queue until its first start.
  if (!(await numberFrom(db, sql`select count(*) from pg_namespace where nspname = 'pgboss'`)))
    return 0;
  return numberFrom(db, sql`select ${figure} from pgboss.job where state in ('created', 'retry')`);
}

export async function readFigures(db: Sql, now: Date): Promise<(Figure & { value: number })[]> {
  const read = [];
  for (const figure of figures) read.push({ ...figure, value: await figure.read(db, now) });
  return read;
}

export async function findTroubles(db: Sql, now: Date): Promise<Trouble[]> {
  return (await readFigures(db, now)).flatMap(({ value, trouble }) => {
    if (!trouble || value <= (trouble.above ?? 0)) return [];
    return [{ text: trouble.tell(value), isUrgent: trouble.isUrgent, link: trouble.link ?? null }];
  });
}
