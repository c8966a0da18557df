import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { forgetUnmatchedCases } from "./forget-unmatched-cases.ts";
import { routeSupport } from "./routes.ts";

export function mountSupport(router: Router, platform: Platform): void {
  platform.jobs.schedule("forget-unmatched-cases", "7 4 * * *", () =>
    forgetUnmatchedCases(platform),
  );
  routeSupport(router, platform);
}
