import type pg from "pg";
import {
  type AppliedMigration,
  CREATE_MIGRATIONS_TABLE,
  compareMigrations,
  scriptOf,
  tablesOfOthers,
} from "../database/migrate.ts";
import type { Keyring } from "../keyring.ts";
import { OperatorError } from "../operator-error.ts";
import { type BackupHeader, readBackupFile } from "./backup-file.ts";
import { inPlainTransaction, listTables, type Table } from "./schema.ts";

const SITE_TABLES = ["installation", "migrations", "entries"];

/**
 * Builds the tables as the backup's release had them, fills them, and then migrates them to this
 * release. It is one transaction, so a failure leaves the database as it was. Gives the names
 * of the backup's tables that are not Evenhand's, which it has no definition for and leaves out.
 */
export function restoreBackup(
  pool: pg.Pool,
  path: string,
  header: BackupHeader,
  { overwrite, keyring }: { overwrite: boolean; keyring: Keyring },
): Promise<string[]> {
  const { done, pending } = compareMigrations(header.migrations, "backup");
  return inPlainTransaction(pool, "begin", async (client) => {
    await makeRoom(client, header, overwrite);
    await client.query(CREATE_MIGRATIONS_TABLE);
    for (const migration of done) await client.query(scriptOf(migration));
    const leftOut = await fillTables(client, path, keyring);
    for (const migration of pending) await client.query(scriptOf(migration));
    // Any history but the database's own has the next start renew the seeds.
    await client.query("update installation set history = 'restored' where history is null");
    await client.query("analyze");
    return leftOut;
  });
}

async function makeRoom(
  client: pg.ClientBase,
  header: BackupHeader,
  overwrite: boolean,
): Promise<void> {
  // The lock that a starting site takes before it migrates.
  await client.query("select pg_advisory_xact_lock(hashtext('migrate'))");
  const tables = await listTables(client);
  if (tables.length === 0) return;
  if (!SITE_TABLES.every((wanted) => tables.some(({ name }) => name === wanted))) {
    throw new OperatorError(
      "This database holds tables that are not Evenhand's; restore into an empty database.",
    );
  }
  if (!overwrite) {
    throw new OperatorError(
      "This database already holds a site; restore into an empty one, or add --overwrite to replace it.",
    );
  }
  await requireOnlyOwnTables(client, tables);
  await requireSiteStopped(client);
  if (header.mode === "demo") await requireNoLiveSite(client);
  await client.query(`drop schema if exists pgboss cascade; drop table ${pathsOf(tables)} cascade`);
  await dropFunctions(client);
}

/** In one statement, since one may depend on another. An extension's stay. */
async function dropFunctions(client: pg.ClientBase): Promise<void> {
  const { rows } = await client.query<{ names: string | null }>(`
    select string_agg(oid::regprocedure::text, ', ') as names from pg_proc
    where pronamespace = current_schema()::regnamespace
      and not exists (select from pg_depend where objid = pg_proc.oid and deptype = 'e')`);
  if (rows[0]?.names) await client.query(`drop function ${rows[0].names} cascade`);
}

async function requireOnlyOwnTables(client: pg.ClientBase, tables: Table[]): Promise<void> {
  const { rows } = await client.query<AppliedMigration>("select name, checksum from migrations");
  const others = tablesOfOthers(
    rows,
    tables.map(({ name }) => name),
  );
  if (others.length === 0) return;
  throw new OperatorError(
    `This database also holds tables that are not Evenhand's (${others.join(", ")}), which would be lost; move them to another schema.`,
  );
}

async function requireSiteStopped(client: pg.ClientBase): Promise<void> {
  const { rows } = await client.query(`
    select from pg_stat_activity
    where datname = current_database() and application_name = 'evenhand' and pid <> pg_backend_pid()`);
  if (rows.length === 0) return;
  throw new OperatorError("Evenhand is running on this database; stop every process of it first.");
}

async function requireNoLiveSite(client: pg.ClientBase): Promise<void> {
  const { rows } = await client.query("select from installation where mode = 'live'");
  if (rows.length === 0) return;
  throw new OperatorError(
    "This is a demo's backup, and the database holds a live site; restore it into another database.",
  );
}

/** Foreign keys are lifted and put back, which needs no superuser and checks each of them. */
async function fillTables(
  client: pg.ClientBase,
  path: string,
  keyring: Keyring,
): Promise<string[]> {
  const tables = await listTables(client);
  const { rows: foreignKeys } = await client.query(`
    select format('alter table %s drop constraint %I', conrelid::regclass, conname) as lift,
      format('alter table %s add constraint %I %s', conrelid::regclass, conname,
        pg_get_constraintdef(oid)) as put_back
    from pg_constraint where contype = 'f' and connamespace = current_schema()::regnamespace`);

  for (const { lift } of foreignKeys) await client.query(lift);
  for (const table of tables) await client.query(`alter table ${table.path} disable trigger user`);
  // Some migrations add rows of their own, which the backup has too.
  await client.query(`truncate ${pathsOf(tables)} restart identity`);
  const leftOut = new Set<string>();
  await readBackupFile(path, keyring, async (part) => {
    if ("sequence" in part) return setSequence(client, part.sequence, part.value);
    const table = tables.find(({ name }) => name === part.table);
    if (table) await insertRows(client, table, part.rows);
    else leftOut.add(part.table);
  });
  for (const table of tables) await client.query(`alter table ${table.path} enable trigger user`);
  for (const { put_back } of foreignKeys) await client.query(put_back);
  return [...leftOut];
}

/** Does nothing for the sequence of a table that is left out. */
async function setSequence(client: pg.ClientBase, name: string, value: string): Promise<void> {
  await client.query("select setval(to_regclass(quote_ident($1)), $2::bigint)", [name, value]);
}

async function insertRows(client: pg.ClientBase, table: Table, rows: string[]): Promise<void> {
  await client.query(
    `insert into ${table.path} (${table.columns}) overriding system value
     select ${table.columns} from unnest($1::text[]::${table.path}[])`,
    [rows],
  );
}

function pathsOf(tables: Table[]): string {
  return tables.map(({ path }) => path).join(", ");
}
