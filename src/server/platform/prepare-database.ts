import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { sql } from "kysely";
import { writeBackup } from "./backup/write-backup.ts";
import { type Clock, SECOND } from "./clock.ts";
import { type Config, requireNamedMode } from "./config.ts";
import { compareMigrations, migrate } from "./database/migrate.ts";
import type { Database } from "./database/open-database.ts";
import type { Sql } from "./database/sql.ts";
import {
  readContents,
  requireBooks,
  requireKeys,
  requireMode,
  writeStamp,
} from "./database/stamp.ts";
import { errorCodeOf, OperatorError } from "./operator-error.ts";
import { packageVersion } from "./package-files.ts";

const MOST_CLOCK_DRIFT = 2 * SECOND;

/** What a command itself must know before anything is written. It gets no database if that is new. */
export type OwnCheck = (stored: Sql | undefined) => Promise<void>;

/** Brings a database up to this release. Nothing is written until every check has passed. */
export async function prepareDatabase(
  database: Database,
  config: Config,
  clock: Clock,
  check?: OwnCheck,
): Promise<void> {
  const { patientDb: db, engine } = database;
  const { applied, stamp } = await readContents(db);
  if (stamp) requireMode(stamp, config);
  else requireNamedMode(config);
  const { pending } = compareMigrations(applied, "database");
  if (config.mode === "live") await requireSameTime(db, clock);

  if (stamp) {
    await requireKeys(db, config);
    await requireBooks(db, stamp, config);
  }
  await check?.(stamp ? db : undefined);
  if (stamp && pending.length > 0) {
    await requireOlderReleaseStopped(db);
    if (config.mode === "live") await backUpBeforeUpgrade(database, config, clock.now());
  }
  await migrate(engine, pending);
  await writeStamp(db, config);
}

/** Rounds close by each host's clock. */
export async function requireSameTime(db: Sql, clock: Clock): Promise<void> {
  const asked = clock.now().getTime();
  const { rows } = await sql<{ now: Date }>`select clock_timestamp() as now`.execute(db);
  const theirs = rows[0]?.now.getTime() ?? asked;
  const drift = Math.max(asked - theirs, theirs - clock.now().getTime());
  if (drift <= MOST_CLOCK_DRIFT) return;
  throw new OperatorError(
    `This host's clock and PostgreSQL's differ by ${Math.round(drift / SECOND)} s; run NTP on both.`,
  );
}

/** A process that waits its turn to migrate has asked only for the version and the lock. */
async function requireOlderReleaseStopped(db: Sql): Promise<void> {
  const { rows } = await sql`
    select from pg_stat_activity
    where datname = current_database() and application_name = 'evenhand' and pid <> pg_backend_pid()
      and query !~ '^($|show server_version_num|select pg_advisory_lock)'`.execute(db);
  if (rows.length === 0) return;
  throw new OperatorError(
    "An older release is running on this database; stop every process of it before upgrading.",
  );
}

/** Migrations only go forward, so this file is the way back. */
async function backUpBeforeUpgrade({ engine }: Database, config: Config, now: Date): Promise<void> {
  const path = join(config.dataDir, `before-upgrade-to-${packageVersion}.backup`);
  await mkdir(config.dataDir, { recursive: true, mode: 0o700 }).catch((error: unknown) => {
    throw new OperatorError(
      `A live site is backed up before an upgrade, and ${config.dataDir} cannot be made (${errorCodeOf(error)}); set DATA_DIR to a folder with room.`,
    );
  });
  await writeBackup(engine.patientPool, path, now, config);
}
