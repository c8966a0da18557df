import { existsSync } from "node:fs";
import { sql } from "kysely";
import type { Config } from "#platform/config";
import { embeddedDatabasePath } from "#platform/database/embedded-engine";
import { type Database, openDatabase } from "#platform/database/open-database";
import { createLog } from "#platform/log";
import { explainDatabaseError, OperatorError } from "#platform/operator-error";

/** Runs work on the database of a site that exists. It creates, migrates and stamps nothing. */
export async function withSiteDatabase<Value>(
  config: Config,
  work: (database: Database) => Promise<Value>,
): Promise<Value> {
  if (!config.databaseUrl && !existsSync(embeddedDatabasePath(config.dataDir))) {
    throw noSite(`the data folder ${config.dataDir}`);
  }
  const database = await openDatabase(config, createLog(config.logLevel));
  try {
    const tables = await sql`select from pg_tables where tablename = 'entries'`.execute(
      database.db,
    );
    if (tables.rows.length === 0) throw noSite("this database");
    return await work(database);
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
