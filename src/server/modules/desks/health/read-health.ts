import { sql } from "kysely";
import { HOUR, shifted } from "#platform/clock";
import type { Sql } from "#platform/database/sql";

/** What the whole site is behind with, as the database knows it. */
export interface Health {
  ledgerProblems: number;
  /** Seconds since 1970, or 0 before the first check. */
  ledgerCheckedAt: number;
  stuckPayouts: number;
  jobLagSeconds: number;
  failingJobs: number;
  eventLagSeconds: number;
  failingEvents: number;
}

const PAYOUT_IS_STUCK_AFTER = HOUR;

export async function readHealth(db: Sql, now: Date): Promise<Health> {
  const { rows } = await sql<Health>`
    select
      coalesce((select problems from ledger_checks), 0) as ledger_problems,
      coalesce((select extract(epoch from checked_at) from ledger_checks), 0)::float8 as ledger_checked_at,
      (select count(*) from withdrawals where status in ('approved', 'sending')
        and created_at < ${shifted(now, -PAYOUT_IS_STUCK_AFTER)})::integer as stuck_payouts,
      (select greatest(extract(epoch from now() - min(due_at)), 0) from outbox)::integer as event_lag_seconds,
      (select count(*) from outbox where failures > 0)::integer as failing_events`.execute(db);
  return { ...(rows[0] as Health), ...(await readJobs(db)) };
}

async function readJobs(db: Sql): Promise<Pick<Health, "jobLagSeconds" | "failingJobs">> {
  const none = { jobLagSeconds: 0, failingJobs: 0 };
  // A restored database has no job queue until its first start.
  const queue = await sql`select from pg_namespace where nspname = 'pgboss'`.execute(db);
  if (queue.rows.length === 0) return none;
  const { rows } = await sql<typeof none>`
    select greatest(extract(epoch from now() - min(start_after)), 0)::integer as job_lag_seconds,
      count(distinct name) filter (where state = 'retry')::integer as failing_jobs
    from pgboss.job where state in ('created', 'retry')`.execute(db);
  return rows[0] ?? none;
}
