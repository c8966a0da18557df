import { systemClock } from "#platform/clock";
import type { Config } from "#platform/config";
import { payloadPublicKey } from "#platform/http/encrypted-payload";
import { createLog } from "#platform/log";
import { closePlatform, openPlatform, type Platform } from "#platform/platform";

/** Runs a command that uses the site's modules, without serving the site. */
export async function withPlatform<Value>(
  config: Config,
  work: (platform: Platform) => Promise<Value>,
): Promise<Value> {
  const platform = await openPlatform(config, systemClock, createLog(config.logLevel));
  try {
    // Fails now if SECRET_KEYS is not the site's, which would seal what the site cannot open.
    await payloadPublicKey(platform);
    return await work(platform);
  } finally {
    await closePlatform(platform);
  }
}
