import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { routeAudiences } from "./admin-routes.ts";
import { sendDueBroadcasts } from "./broadcasts.ts";

export function mountAudiences(router: Router, platform: Platform): void {
  platform.jobs.schedule("send-due-messages", "* * * * *", () => sendDueBroadcasts(platform));
  routeAudiences(router, platform);
}
