import * as contract from "#contract/admin/opening";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import type { LaunchServices } from "./checklist.ts";
import { givePass, openSite, readLaunch, saveTestAccounts } from "./open-site.ts";

export function mountOpening(router: Router, platform: Platform, services: LaunchServices): void {
  router.route(contract.readLaunch, () => readLaunch(platform, services));
  router.route(contract.saveTestAccounts, ({ caller, body }) =>
    saveTestAccounts(platform, caller, body),
  );
  router.route(contract.takePass, ({ caller, reply }) => givePass(platform, caller, reply));
  router.route(contract.openSite, ({ caller, body }) => openSite(platform, services, caller, body));
}
