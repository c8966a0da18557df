import { type Config, readConfig } from "#platform/config";
import type { Flags } from "./flags.ts";

/** Reads the environment, with each flag in the place of its variable. */
export function configFrom(flags: Flags): Config {
  const given = Object.entries({
    MODE: flags.mode,
    HOST: flags.host,
    PORT: flags.port,
    WORKERS: flags.workers,
    DATA_DIR: flags.dataDir,
    DATABASE_URL: flags.databaseUrl,
    RATE_LIMITS: flags.rateLimits === false ? "off" : undefined,
  }).filter(([, value]) => value !== undefined);
  return readConfig({ ...process.env, ...Object.fromEntries(given) });
}
