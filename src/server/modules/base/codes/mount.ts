import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { deleteLapsedCodes } from "./codes.ts";
import { type Providers, providersOf } from "./providers.ts";
import { mountBotCheck } from "./routes.ts";
import { deleteLapsedIdTokens } from "./used-tokens.ts";

export function mountCodes(router: Router, platform: Platform, providers: Providers): void {
  Object.assign(providersOf(platform), providers);
  platform.jobs.schedule("forget-lapsed-codes", "23 * * * *", async () => {
    await deleteLapsedCodes(platform);
    await deleteLapsedIdTokens(platform);
  });

  mountBotCheck(router, platform);
}
