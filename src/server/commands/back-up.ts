import { existsSync } from "node:fs";
import { hasOpened, loadSettings } from "#modules/base/settings";
import { writeBackup } from "#platform/backup/write-backup";
import { noteBackup, requireKeys } from "#platform/database/stamp";
import { OperatorError } from "#platform/operator-error";
import { collectEarly } from "./collect-early.ts";
import type { Flags } from "./flags.ts";
import { configFrom } from "./read-flags.ts";
import { withSiteDatabase } from "./with-site-database.ts";

export async function backUp(
  file: string | undefined,
  flags: Flags & { overwrite?: boolean },
): Promise<void> {
  collectEarly();
  const now = new Date();
  const path = file ?? `evenhand-${now.toISOString().replace(/[-:]|\.\d+/g, "")}.backup`;
  if (existsSync(path) && !flags.overwrite) {
    throw new OperatorError(`${path} already exists; choose another name, or add --overwrite.`);
  }
  await withSiteDatabase(configFrom(flags), async (site) => {
    const { db, engine, config } = site;
    await requireKeys(db, config);
    const rows = await writeBackup(engine.pool, path, now, config);
    const note = config.secretKeys.length > 0 ? " It opens only with SECRET_KEYS." : "";
    console.log(`Saved ${rows} rows to ${path}.${note}`);
    if (site.isOlder) return;
    await loadSettings(site);
    if (!hasOpened(site)) await noteBackup(db, now).catch(explainUnnoted);
  });
}

function explainUnnoted(): void {
  console.log("This database user may not write, so the launch checklist does not count it.");
}
