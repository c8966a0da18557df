import { verifyEverything } from "#modules/desks/health";
import { readBackupFile } from "#platform/backup/backup-file";
import { restoreBackup } from "#platform/backup/restore-backup";
import { openDatabase } from "#platform/database/open-database";
import type { Sql } from "#platform/database/sql";
import { createKeyring, type Keyring } from "#platform/keyring";
import { createLog } from "#platform/log";
import { explainDatabaseError, OperatorError } from "#platform/operator-error";
import { countSealed } from "#platform/reseal";
import { collectEarly } from "./collect-early.ts";
import type { Flags } from "./flags.ts";
import { configFrom } from "./read-flags.ts";
import { printReport } from "./verify-ledger.ts";

export async function restore(path: string, flags: Flags & { overwrite?: boolean }): Promise<void> {
  collectEarly();
  const config = configFrom(flags);
  // Read to its end before any database is opened or made.
  const keyring = createKeyring(config);
  const header = await readBackupFile(path, keyring);
  if (config.isModeNamed && header.mode !== config.mode) {
    throw new OperatorError(
      `This is a ${header.mode} site's backup, and the mode is set to ${config.mode}.`,
    );
  }
  if (header.mode === "live" && !config.databaseUrl) {
    throw new OperatorError("This is a live site's backup, which needs --database-url.");
  }

  const { db, engine } = await openDatabase(config, createLog(config.logLevel));
  try {
    const overwrite = flags.overwrite ?? false;
    const leftOut = await restoreBackup(engine.pool, path, header, { overwrite, keyring });
    console.log(`Restored the ${header.mode} site as it was at ${header.madeAt}.`);
    if (leftOut.length > 0) {
      console.error(`These tables are not Evenhand's, and were left out: ${leftOut.join(", ")}.`);
    }
    await warnOfMissingKeys(db, createKeyring({ ...config, mode: header.mode }));
    printReport(await verifyEverything(db));
  } catch (error) {
    throw explainDatabaseError(error);
  } finally {
    await engine.close();
  }
}

async function warnOfMissingKeys(db: Sql, { ids }: Keyring): Promise<void> {
  const missing = [...(await countSealed(db)).keys()].filter((id) => !ids.includes(id));
  if (missing.length === 0) return;
  console.error(
    `Before starting it, add to SECRET_KEYS each key that it was encrypted with. The ids missing are: ${missing.join(", ")}.`,
  );
}
