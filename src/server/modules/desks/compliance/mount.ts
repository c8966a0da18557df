import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { followIdentities, followPayments } from "./follow-events.ts";
import { mountComplianceRoutes } from "./routes.ts";

export function mountCompliance(router: Router, platform: Platform): void {
  followPayments(platform);
  followIdentities(platform);
  mountComplianceRoutes(router, platform);
}
