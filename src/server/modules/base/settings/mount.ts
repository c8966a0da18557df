import type { OutsideServices } from "#contract/site-settings";
import { requireLiveSettings } from "#platform/config";
import { payloadPublicKey } from "#platform/http/encrypted-payload";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { addressLimitsOf } from "#platform/quotas";
import { mountKeyRoute } from "./routes.ts";
import { flagSettings } from "./sections.ts";
import { missingAdapters, servicesOf } from "./services.ts";
import { settingsOf, watchSettings } from "./settings.ts";
import { addressQuotaSettings } from "./system-sections.ts";

export async function mountSite(
  router: Router,
  platform: Platform,
  services: OutsideServices,
): Promise<void> {
  // Made now, so that no login waits for it.
  await payloadPublicKey(platform);
  await watchSettings(platform);
  addressLimitsOf(platform).read = () => settingsOf(platform, addressQuotaSettings);
  Object.assign(servicesOf(platform), services);
  requireLiveSettings(
    platform.config,
    missingAdapters(settingsOf(platform, flagSettings), services),
  );

  mountKeyRoute(router, platform);
}
