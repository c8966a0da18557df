import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { anonymiseDueAccounts } from "./anonymise.ts";
import { mountPrivacyRoutes } from "./routes.ts";

export function mountPrivacy(router: Router, platform: Platform): void {
  platform.jobs.schedule("anonymise-accounts", "40 3 * * *", () => anonymiseDueAccounts(platform));
  mountPrivacyRoutes(router, platform);
}
