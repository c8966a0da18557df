import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { mountAdministration, mountApiKeys, mountSession } from "./admin-routes.ts";
import { identifyStaff } from "./guard.ts";

export function mountStaff(router: Router, platform: Platform): void {
  router.guard("staff", (request, endpoint) => identifyStaff(platform, request, endpoint));
  mountSession(router, platform);
  mountAdministration(router, platform);
  mountApiKeys(router, platform);
}
