import { Registry } from "prom-client";
import { readMetrics } from "#contract/operations";
import { refuse } from "#platform/http/refusals";
import type { Router } from "#platform/http/router";
import { readProcessMetrics } from "#platform/metrics";
import type { Platform } from "#platform/platform";
import { mayMonitor, readSiteMetrics } from "./metrics.ts";
import { recordCheck, verifyEverything } from "./verify-everything.ts";

export function mountHealth(router: Router, platform: Platform): void {
  router.guard("monitor", (request) =>
    mayMonitor(platform, request) ? null : refuse("forbidden"),
  );
  router.raw(readMetrics, async () => ({
    body: [await readProcessMetrics(), await readSiteMetrics(platform)].join("\n"),
    type: Registry.PROMETHEUS_CONTENT_TYPE,
  }));
  platform.jobs.schedule("verify-ledger", "10 5 * * *", async () => {
    await recordCheck(platform, await verifyEverything(platform.db));
  });
}
