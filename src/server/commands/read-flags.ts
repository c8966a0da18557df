import { type Config, readConfig } from "#platform/config";
import { OperatorError } from "#platform/operator-error";
import type { Flags } from "./flags.ts";

/** Reads the environment, with each flag in the place of its variable. */
export function configFrom(flags: Flags): Config {
  if (flags.dataDir !== undefined && flags.databaseUrl !== undefined) {
    throw new OperatorError("--data-dir and --database-url name two databases; drop one of them.");
  }
  // An unset shell variable leaves its flag empty, which would pick the default database.
  if (flags.dataDir === "") throw new OperatorError("--data-dir is empty; name a folder.");
  if (flags.databaseUrl === "") throw new OperatorError("--database-url is empty; give a URL.");

  const given = Object.entries({
    MODE: flags.mode,
    HOST: flags.host,
    PORT: flags.port,
    WORKERS: flags.workers,
    DATA_DIR: flags.dataDir,
    DATABASE_URL: flags.dataDir ? "" : flags.databaseUrl,
    RATE_LIMITS: flags.rateLimits === false ? "off" : undefined,
  }).filter(([, value]) => value !== undefined);
  return readConfig({ ...process.env, ...Object.fromEntries(given) });
}
