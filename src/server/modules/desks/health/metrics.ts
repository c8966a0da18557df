import type { FastifyRequest } from "fastify";
import { Gauge, Registry } from "prom-client";
import { isFromThisMachine } from "#platform/http/call";
import type { Platform } from "#platform/platform";
import { secretsMatch } from "#platform/tokens";
import { readFigures } from "./figures.ts";
import { promptly } from "./own-state.ts";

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
  const figures = await promptly(readFigures(db, clock.now()));
  show("database_up", "Whether the database answered", figures ? 1 : 0);
  for (const { metric, help, value } of figures ?? []) show(metric, help, value);
  return registry.metrics();
}
