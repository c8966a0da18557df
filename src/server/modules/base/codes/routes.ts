import * as contract from "#contract/verification";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { createBotCheck } from "./bot-check.ts";
import { deleteLapsedCodes } from "./codes.ts";
import { type Providers, providersOf } from "./providers.ts";
import { deleteLapsedIdTokens } from "./used-tokens.ts";

export function mountVerification(router: Router, platform: Platform, providers: Providers): void {
  Object.assign(providersOf(platform), providers);
  platform.jobs.schedule("forget-lapsed-codes", "23 * * * *", async () => {
    await deleteLapsedCodes(platform);
    await deleteLapsedIdTokens(platform);
  });
  router.route(contract.createBotCheck, () => createBotCheck(platform));
}
