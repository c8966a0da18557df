import type { OutsideServices } from "#contract/site-settings";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { refuseWhileClosed } from "./gates.ts";
import { mountSiteRoutes } from "./routes.ts";

export function mountGates(router: Router, platform: Platform, services: OutsideServices): void {
  router.gate((request) => refuseWhileClosed(platform, request));

  mountSiteRoutes(router, platform, services);
}
