import type { FastifyRequest } from "fastify";
import { sql } from "kysely";
import { collectDefaultMetrics, register } from "prom-client";
import { checkHealth, checkReadiness, readMetrics, readOpenApi } from "#contract/operations";
import type { Platform } from "../platform.ts";
import { secretsMatch } from "../tokens.ts";
import { originOf } from "./call.ts";
import { describeApi } from "./openapi.ts";
import { refuse } from "./refusals.ts";
import type { Router } from "./router.ts";

collectDefaultMetrics();

export function mountOperations(router: Router, platform: Platform): void {
  let description: string | undefined;

  router.guard("monitor", (request) =>
    mayMonitor(platform, request) ? null : refuse("forbidden"),
  );

  router.raw(checkHealth, () => ({ body: JSON.stringify({ status: "ok" }) }));

  router.raw(checkReadiness, async () => {
    if (await isReady(platform)) return { body: JSON.stringify({ status: "ok" }) };
    return { status: 503, body: JSON.stringify({ status: "unavailable" }) };
  });

  router.raw(readMetrics, async () => ({
    body: await register.metrics(),
    type: register.contentType,
  }));

  router.raw(readOpenApi, () => {
    description ??= JSON.stringify(describeApi(router.endpoints));
    return { body: description };
  });
}

async function isReady({ db, background }: Platform): Promise<boolean> {
  if (background.stopping.aborted) return false;
  return sql`select 1`.execute(db).then(
    () => true,
    () => false,
  );
}

function mayMonitor({ config }: Platform, request: FastifyRequest): boolean {
  if (config.metricsToken) {
    return secretsMatch(request.headers.authorization ?? "", `Bearer ${config.metricsToken}`);
  }
  // Behind a proxy every caller looks local, so live mode always needs the token.
  return config.mode === "demo" && ["127.0.0.1", "::1"].includes(originOf(request).address);
}
