import { readBackupFile } from "#platform/backup/backup-file";
import { restoreBackup } from "#platform/backup/restore-backup";
import { openDatabase } from "#platform/database/open-database";
import { createLog } from "#platform/log";
import { OperatorError } from "#platform/operator-error";
import { verifyEverything } from "../verify-everything.ts";
import type { Flags } from "./flags.ts";
import { configFrom } from "./read-flags.ts";
import { printReport } from "./verify-ledger.ts";

export async function restore(path: string, flags: Flags & { overwrite?: boolean }): Promise<void> {
  const config = configFrom(flags);
  // Read to its end before any database is opened or made.
  const header = await readBackupFile(path);
  if (header.mode === "live" && !config.databaseUrl) {
    throw new OperatorError("This is a live site's backup, which needs --database-url.");
  }

  const { db, engine } = await openDatabase(config, createLog(config.logLevel));
  try {
    await restoreBackup(engine.pool, path, header, { overwrite: flags.overwrite ?? false });
    console.log(`Restored the ${header.mode} site as it was at ${header.madeAt}.`);
    printReport(await verifyEverything(db));
  } finally {
    await engine.close();
  }
}
