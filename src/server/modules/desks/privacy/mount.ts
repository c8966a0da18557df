import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { anonymiseDueAccounts } from "./anonymise.ts";
import { forgetTrials } from "./forget-trials.ts";
import { mountPrivacyRoutes } from "./routes.ts";

export function mountPrivacy(router: Router, platform: Platform): void {
  platform.jobs.schedule("anonymise-accounts", "40 3 * * *", () => anonymiseDueAccounts(platform));
  platform.jobs.schedule("forget-trials", "55 3 * * *", () => forgetTrials(platform));
  mountPrivacyRoutes(router, platform);
}
