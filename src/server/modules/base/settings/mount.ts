import type { OutsideServices } from "#contract/site-settings";
import { type Config, requireLiveSettings } from "#platform/config";
import type { Sql } from "#platform/database/sql";
import { payloadPublicKey } from "#platform/http/encrypted-payload";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { addressLimitsOf } from "#platform/quotas";
import { mountKeyRoute } from "./routes.ts";
import { flagSettings } from "./sections.ts";
import { missingAdapters, servicesOf } from "./services.ts";
import { settingsOf, watchSettings } from "./settings.ts";
import { addressQuotaSettings } from "./system-sections.ts";

export async function mountSettings(
  router: Router,
  platform: Platform,
  services: OutsideServices,
): Promise<void> {
  // Made now, so that no login waits for it.
  await payloadPublicKey(platform);
  await watchSettings(platform);
  addressLimitsOf(platform).read = () => settingsOf(platform, addressQuotaSettings);
  Object.assign(servicesOf(platform), services);

  mountKeyRoute(router, platform);
}

/** Reads the stored flags as any release keeps them, since it runs before an upgrade. */
export async function requireAdaptersForFlags(
  db: Sql,
  config: Config,
  services: OutsideServices,
): Promise<void> {
  const stored = await db
    .selectFrom("settings")
    .select("value")
    .where("section", "=", flagSettings.name)
    .executeTakeFirst();
  const flags = { ...flagSettings.defaults(config), ...(stored?.value as object | undefined) };
  requireLiveSettings(config, missingAdapters(flags, services));
}
