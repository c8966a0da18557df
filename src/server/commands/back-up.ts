import { existsSync } from "node:fs";
import { writeBackup } from "#platform/backup/write-backup";
import { OperatorError } from "#platform/operator-error";
import type { Flags } from "./flags.ts";
import { configFrom } from "./read-flags.ts";
import { withSiteDatabase } from "./with-site-database.ts";

export async function backUp(
  file: string | undefined,
  flags: Flags & { overwrite?: boolean },
): Promise<void> {
  const now = new Date();
  const path = file ?? `evenhand-${now.toISOString().replace(/[-:]|\.\d+/g, "")}.backup`;
  if (existsSync(path) && !flags.overwrite) {
    throw new OperatorError(`${path} already exists; choose another name, or add --overwrite.`);
  }
  const config = configFrom(flags);
  const rows = await withSiteDatabase(config, ({ engine }) => writeBackup(engine.pool, path, now));
  console.log(`Saved ${rows} rows to ${path}. It does not hold SECRET_KEYS, so keep those too.`);
}
