import type pg from "pg";
import type { Config } from "../config.ts";
import { createKeyring } from "../keyring.ts";
import { OperatorError } from "../operator-error.ts";
import { packageVersion } from "../package-files.ts";
import {
  BACKUP_FORMAT,
  type BackupHeader,
  type BackupPart,
  writeBackupFile,
} from "./backup-file.ts";
import { inPlainTransaction, listTables, type Table } from "./schema.ts";

/** A longer text would skip the collector's quick rounds, and pile up until a full one. */
const PART_CHARACTERS = 50_000;

/** Writes every table as it stood at one moment, while the site goes on. Gives the count of rows. */
export function writeBackup(
  pool: pg.Pool,
  path: string,
  now: Date,
  config: Config,
): Promise<number> {
  // A demo's own key is public, and would protect nothing.
  const keyring = config.secretKeys.length > 0 ? createKeyring(config) : undefined;
  if (!keyring && config.mode === "live") {
    throw new OperatorError("A live site's backup is encrypted, and needs SECRET_KEYS.");
  }
  const begin = "begin isolation level repeatable read, read only";
  return inPlainTransaction(pool, begin, async (client) => {
    await requireEverythingReadable(client);
    let rowCount = 0;
    async function* content(): AsyncGenerator<BackupHeader | BackupPart> {
      yield await readHeader(client, now);
      for (const table of await listTables(client)) {
        for await (const rows of readRows(client, table)) {
          rowCount += rows.length;
          yield { table: table.name, rows };
        }
      }
      yield* await readSequences(client);
    }
    await writeBackupFile(path, content(), keyring);
    return rowCount;
  });
}

/** PostgreSQL's lists leave out what a user may not read, so the backup would be short of it. */
async function requireEverythingReadable(client: pg.ClientBase): Promise<void> {
  const { rows } = await client.query<{ name: string; role: string }>(`
    select relname::text as name, quote_ident(current_user) as role from pg_class
    where relnamespace = current_schema()::regnamespace and relkind in ('r', 'S')
      and not has_table_privilege(oid, 'select')
    order by relkind desc, relname limit 1`);
  const [hidden] = rows;
  if (!hidden) return;
  throw new OperatorError(
    `This database user may not read ${hidden.name}; back up as the site's user, or grant pg_read_all_data to ${hidden.role}.`,
  );
}

async function readHeader(client: pg.ClientBase, now: Date): Promise<BackupHeader> {
  const stamp = await client.query("select mode from installation");
  const applied = await client.query("select name, checksum from migrations order by name");
  return {
    evenhandBackup: BACKUP_FORMAT,
    release: packageVersion,
    madeAt: now.toISOString(),
    mode: stamp.rows[0].mode,
    migrations: applied.rows,
  };
}

/** A row may be a few bytes or a photo, so each fetch is sized by the rows of the one before. */
async function* readRows(client: pg.ClientBase, table: Table): AsyncGenerator<string[]> {
  await client.query(
    `declare backup no scroll cursor for select whole_row::text from ${table.path} as whole_row`,
  );
  let count = 4;
  while (true) {
    const fetched = await client.query<[string]>({
      text: `fetch ${count} backup`,
      rowMode: "array",
    });
    const rows = fetched.rows.flat();
    if (rows.length === 0) break;
    yield rows;
    const longest = Math.max(...rows.map((row) => row.length));
    count = Math.min(Math.ceil(PART_CHARACTERS / longest), count * 4);
  }
  await client.query("close backup");
}

async function readSequences(client: pg.ClientBase): Promise<BackupPart[]> {
  const { rows } = await client.query(`
    select sequencename as sequence, last_value::text as value from pg_sequences
    where schemaname = current_schema() and last_value is not null order by 1`);
  return rows;
}
