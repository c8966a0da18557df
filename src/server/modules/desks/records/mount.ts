import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { routeRecords } from "./routes.ts";
import { sumUpStretches } from "./sum-up-stretches.ts";

export function mountRecords(router: Router, platform: Platform): void {
  platform.jobs.schedule("sum-up-stretches", "*/5 * * * *", () => sumUpStretches(platform));
  routeRecords(router, platform);
}
