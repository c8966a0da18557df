import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { mountChatDesk } from "./admin-routes.ts";
import { mountChatRoutes } from "./routes.ts";

export function mountChat(router: Router, platform: Platform): void {
  mountChatDesk(router, platform);
  mountChatRoutes(router, platform);
}
