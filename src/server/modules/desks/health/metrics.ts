import type { FastifyRequest } from "fastify";
import { Gauge, Registry } from "prom-client";
import { isFromThisMachine } from "#platform/http/call";
import type { Platform } from "#platform/platform";
import { secretsMatch } from "#platform/tokens";
import { type Health, readHealth } from "./read-health.ts";

const GAUGES: Record<keyof Health, [name: string, help: string]> = {
  ledgerProblems: ["ledger_problems", "Problems found by the last daily check of the books"],
  ledgerCheckedAt: ["ledger_checked_timestamp_seconds", "When the books were last checked, or 0"],
  stuckPayouts: ["stuck_payouts", "Approved withdrawals still unpaid an hour after the request"],
  jobLagSeconds: ["job_lag_seconds", "How long the oldest due job has waited"],
  failingJobs: ["failing_jobs", "Kinds of job that failed and wait for another try"],
  eventLagSeconds: ["event_lag_seconds", "How far totals, rebates and VIP progress are behind"],
  failingEvents: ["failing_events", "Events that failed and wait for another try"],
};

export function mayMonitor({ config }: Platform, request: FastifyRequest): boolean {
  if (config.metricsToken) {
    return secretsMatch(request.headers.authorization ?? "", `Bearer ${config.metricsToken}`);
  }
  // Behind a proxy every caller looks local, so live mode always needs the token.
  return config.mode === "demo" && isFromThisMachine(request);
}

/** Still answers while the database is down, which is when it is most wanted. */
export async function readSiteMetrics({ db, clock }: Platform): Promise<string> {
  const registry = new Registry();
  const show = (name: string, help: string, value: number): void =>
    new Gauge({ name: `evenhand_${name}`, help, registers: [registry] }).set(value);
  const health = await readHealth(db, clock.now()).catch(() => undefined);
  show("database_up", "Whether the database answered", health ? 1 : 0);
  for (const [key, value] of Object.entries(health ?? {})) {
    show(...GAUGES[key as keyof Health], value);
  }
  return registry.metrics();
}
