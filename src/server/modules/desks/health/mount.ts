import { deleteOldRetryKeys } from "#modules/base/ledger";
import { SECOND } from "#platform/clock";
import { refuse } from "#platform/http/refusals";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { mayMonitor } from "./metrics.ts";
import { noticeOwnTroubles, reportOwnTroubles } from "./own-state.ts";
import { routeHealth } from "./routes.ts";
import { checkNightly } from "./verify-everything.ts";

export function mountHealth(router: Router, platform: Platform): void {
  const { background, jobs } = platform;
  router.guard("monitor", (request) =>
    mayMonitor(platform, request) ? null : refuse("forbidden"),
  );
  // Apart, since reporting may hang on the very trouble that is to be noticed.
  background.repeat("notice own troubles", SECOND / 2, async () => noticeOwnTroubles(platform));
  background.repeat("report own troubles", SECOND, () => reportOwnTroubles(platform));
  jobs.schedule("verify-ledger", "10 5 * * *", () => checkNightly(platform));
  jobs.schedule("forget-old-retry-keys", "37 4 * * *", () => deleteOldRetryKeys(platform));
  routeHealth(router, platform);
}
