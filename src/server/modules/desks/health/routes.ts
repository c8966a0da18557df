import { Registry } from "prom-client";
import { listTroubles, readBooksCheck } from "#contract/admin/reports";
import { checkHealth, checkReadiness, readMetrics, readOpenApi } from "#contract/operations";
import { describeApi } from "#platform/http/openapi";
import type { Router } from "#platform/http/router";
import { readProcessMetrics } from "#platform/metrics";
import type { Platform } from "#platform/platform";
import { findTroubles } from "./figures.ts";
import { readSiteMetrics } from "./metrics.ts";
import { isReady } from "./own-state.ts";
import { readLastCheck } from "./verify-everything.ts";

export function routeHealth(router: Router, platform: Platform): void {
  let description: string | undefined;

  router.raw(checkHealth, () => ({ body: JSON.stringify({ status: "ok" }) }));

  router.raw(checkReadiness, async () => {
    if (await isReady(platform)) return { body: JSON.stringify({ status: "ok" }) };
    return { status: 503, body: JSON.stringify({ status: "unavailable" }) };
  });

  router.raw(readMetrics, async () => ({
    body: [await readProcessMetrics(), await readSiteMetrics(platform)].join("\n"),
    type: Registry.PROMETHEUS_CONTENT_TYPE,
  }));
  router.route(listTroubles, async () => ({
    list: await findTroubles(platform.db, platform.clock.now()),
  }));
  router.route(readBooksCheck, () => readLastCheck(platform.db));
  router.raw(readOpenApi, () => {
    description ??= JSON.stringify(describeApi(router.endpoints));
    return { body: description };
  });
}
