import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { findRisks } from "./find-risks.ts";
import { routeRisk } from "./routes.ts";

export function mountRisk(router: Router, platform: Platform): void {
  platform.jobs.schedule("find-risks", "43 * * * *", async () => {
    await platform.outbox.drain();
    await findRisks(platform);
  });
  routeRisk(router, platform);
}
