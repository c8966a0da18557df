import { existsSync } from "node:fs";
import { writeBackup } from "#platform/backup/write-backup";
import { readConfig } from "#platform/config";
import { OperatorError } from "#platform/operator-error";
import { environmentWith, type Flags } from "./flags.ts";
import { withSiteDatabase } from "./open-site-database.ts";

export async function backUp(
  file: string | undefined,
  flags: Flags & { overwrite?: boolean },
): Promise<void> {
  const now = new Date();
  const path = file ?? `evenhand-${now.toISOString().replace(/[-:]|\.\d+/g, "")}.backup`;
  if (existsSync(path) && !flags.overwrite) {
    throw new OperatorError(`${path} already exists; choose another name, or add --overwrite.`);
  }
  const config = readConfig(environmentWith(flags));
  const rows = await withSiteDatabase(config, ({ engine }) => writeBackup(engine.pool, path, now));
  console.log(`Saved ${rows} rows to ${path}. It does not hold SECRET_KEYS, so keep those too.`);
}
