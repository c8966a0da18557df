import * as contract from "#contract/verification";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { createBotCheck } from "./bot-check.ts";

export function mountBotCheck(router: Router, platform: Platform): void {
  router.route(contract.createBotCheck, () => createBotCheck(platform));
}
