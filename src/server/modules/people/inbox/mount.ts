import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { mountBroadcasts } from "./admin-routes.ts";
import { sendDueBroadcasts } from "./broadcasts.ts";
import { mountInboxRoutes } from "./routes.ts";

export function mountInbox(router: Router, platform: Platform): void {
  platform.jobs.schedule("send-due-messages", "* * * * *", () => sendDueBroadcasts(platform));
  mountBroadcasts(router, platform);
  mountInboxRoutes(router, platform);
}
