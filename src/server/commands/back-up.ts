import { existsSync } from "node:fs";
import { writeBackup } from "#platform/backup/write-backup";
import { requireKeys } from "#platform/database/stamp";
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
  await withSiteDatabase(configFrom(flags), async ({ db, engine, config }) => {
    await requireKeys(db, config);
    const rows = await writeBackup(engine.pool, path, now, config);
    const note = config.secretKeys.length > 0 ? " It opens only with SECRET_KEYS." : "";
    console.log(`Saved ${rows} rows to ${path}.${note}`);
  });
}
