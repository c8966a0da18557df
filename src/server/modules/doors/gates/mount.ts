import type { OutsideServices } from "#contract/site-settings";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { openCountryFile } from "./countries.ts";
import { refuseWhileClosed } from "./gates.ts";
import { mountSiteRoutes } from "./routes.ts";

export function mountSystem(router: Router, platform: Platform, services: OutsideServices): void {
  // Opening the operator's file now stops a start with a wrong path.
  if (platform.config.environment.COUNTRY_DATABASE) openCountryFile(platform);

  router.gate((request) => refuseWhileClosed(platform, request));

  mountSiteRoutes(router, platform, services);
}
