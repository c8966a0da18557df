import type { Config } from "#platform/config";
import { compareMigrations } from "#platform/database/migrate";
import { type Database, lacksDataFolder, openDatabase } from "#platform/database/open-database";
import { readContents, requireMode } from "#platform/database/stamp";
import { createLog } from "#platform/log";
import { explainDatabaseError, OperatorError } from "#platform/operator-error";

interface Site extends Database {
  /** With the site's own mode, where none was named. */
  config: Config;
  isOlder: boolean;
}

/** Runs work that only reads, on the database of a site that exists. */
export async function withSiteDatabase<Value>(
  config: Config,
  work: (site: Site) => Promise<Value>,
): Promise<Value> {
  if (lacksDataFolder(config)) throw noSite(`the data folder ${config.dataDir}`);
  const database = await openDatabase(config, createLog(config.logLevel));
  try {
    const { applied, stamp } = await readContents(database.db);
    if (!stamp) throw noSite("this database");
    if (config.isModeNamed) requireMode(stamp, config);
    const isOlder = compareMigrations(applied, "database").pending.length > 0;
    return await work({ ...database, config: { ...config, mode: stamp.mode }, isOlder });
  } catch (error) {
    throw explainDatabaseError(error);
  } finally {
    await database.engine.close();
  }
}

function noSite(place: string): OperatorError {
  return new OperatorError(
    `There is no site in ${place}; pass the --data-dir or --database-url that the site runs with.`,
  );
}
