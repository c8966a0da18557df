import type { Command } from "commander";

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
