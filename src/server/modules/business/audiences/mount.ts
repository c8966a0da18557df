import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { routeAudiences } from "./admin-routes.ts";
import { sendDueBroadcasts } from "./broadcasts.ts";
import { forgetOldCopies } from "./forget-copies.ts";

export function mountAudiences(router: Router, platform: Platform): void {
  platform.jobs.schedule("send-due-messages", "* * * * *", () => sendDueBroadcasts(platform));
  platform.jobs.schedule("forget-old-messages", "12 4 * * *", () => forgetOldCopies(platform));
  routeAudiences(router, platform);
}
