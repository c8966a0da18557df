import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { followIdentities, followPayments } from "./follow-events.ts";
import { remindOfExpiry } from "./remind-of-expiry.ts";
import { mountComplianceRoutes } from "./routes.ts";

export function mountCompliance(router: Router, platform: Platform): void {
  followPayments(platform);
  followIdentities(platform);
  platform.jobs.schedule("remind-of-expiring-ids", "37 * * * *", () => remindOfExpiry(platform));
  mountComplianceRoutes(router, platform);
}
