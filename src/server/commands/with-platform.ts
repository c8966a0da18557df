import { loadSettings } from "#modules/base/settings";
import { systemClock } from "#platform/clock";
import type { Config } from "#platform/config";
import { payloadPublicKey } from "#platform/http/encrypted-payload";
import { createLog } from "#platform/log";
import { closePlatform, openPlatform, type Platform } from "#platform/platform";
import type { OwnCheck } from "#platform/prepare-database";
import { withSiteDatabase } from "./with-site-database.ts";

/** Runs a command that uses the site's modules, without serving the site. */
export async function withPlatform<Value>(
  config: Config,
  work: (platform: Platform) => Promise<Value>,
  check?: OwnCheck,
): Promise<Value> {
  const platform = await openPlatform(config, systemClock, createLog(config.logLevel), { check });
  try {
    // A new site gets its first sealed value, which holds later commands to the same SECRET_KEYS.
    await payloadPublicKey(platform);
    await loadSettings(platform);
    return await work(platform);
  } finally {
    await closePlatform(platform);
  }
}

/** The same, but a mistyped folder or URL does not become a new site. */
export async function withExistingSite<Value>(
  config: Config,
  work: (platform: Platform) => Promise<Value>,
): Promise<Value> {
  await withSiteDatabase(config, async () => undefined);
  return withPlatform(config, work);
}
