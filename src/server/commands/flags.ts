import type { Command } from "commander";
import type { Environment } from "#platform/config";

export interface Flags {
  mode?: string;
  host?: string;
  port?: string;
  workers?: string;
  dataDir?: string;
  databaseUrl?: string;
  rateLimits?: boolean;
}

export function withDatabaseFlags(command: Command): Command {
  return command
    .option("--mode <mode>", "demo or live (MODE, default demo)")
    .option("--data-dir <folder>", "where the embedded database lives (DATA_DIR, default ./data)")
    .option(
      "--database-url <url>",
      "use PostgreSQL instead of the embedded database (DATABASE_URL)",
    );
}

/** The environment, with each flag in the place of its variable. */
export function environmentWith(flags: Flags): Environment {
  const given = Object.entries({
    MODE: flags.mode,
    HOST: flags.host,
    PORT: flags.port,
    WORKERS: flags.workers,
    DATA_DIR: flags.dataDir,
    DATABASE_URL: flags.databaseUrl,
    RATE_LIMITS: flags.rateLimits === false ? "off" : undefined,
  }).filter(([, value]) => value !== undefined);
  return { ...process.env, ...Object.fromEntries(given) };
}
