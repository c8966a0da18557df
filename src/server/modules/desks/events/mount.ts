import { SECOND } from "#platform/clock";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { routeEvents } from "./admin-routes.ts";
import { followBusiness } from "./follow-business.ts";
import { deleteOldEvents } from "./store.ts";
import { deliverDue } from "./webhooks/deliver.ts";
import { deleteOldDeliveries } from "./webhooks/read-webhooks.ts";
import type { Receivers } from "./webhooks/store.ts";

/** Mount it after every other consumer of events, so that the feed's lock is the last one taken. */
export function mountEvents(router: Router, platform: Platform, receivers: Receivers): void {
  followBusiness(platform);
  platform.background.repeat("deliver webhooks", SECOND, () => deliverDue(platform, receivers));
  platform.jobs.schedule("forget-old-events", "47 4 * * *", async () => {
    await deleteOldDeliveries(platform);
    await deleteOldEvents(platform);
  });
  routeEvents(router, platform, receivers);
}
