import type pg from "pg";

/** Names are quoted and ready for SQL, except `name`. */
export interface Table {
  name: string;
  path: string;
  /** Without generated columns, which the database fills itself. */
  columns: string;
}

// So that a value's text means the same on every server, whatever its own settings.
const NEUTRAL_FORMATS = `
  set local timezone = 'UTC'; set local datestyle = 'ISO, YMD'; set local intervalstyle = 'postgres';
  set local bytea_output = 'hex'; set local extra_float_digits = 1`;

export async function listTables(client: pg.ClientBase): Promise<Table[]> {
  const { rows } = await client.query<Table>(`
    select table_name::text as name, format('%I.%I', table_schema, table_name) as path,
      string_agg(quote_ident(column_name), ', ' order by ordinal_position) as columns
    from information_schema.columns join information_schema.tables using (table_schema, table_name)
    where table_schema = current_schema() and table_type = 'BASE TABLE' and is_generated = 'NEVER'
    group by table_schema, table_name order by 1`);
  return rows;
}

/** Runs work in one transaction on a connection of its own. */
export async function inPlainTransaction<Value>(
  pool: pg.Pool,
  begin: string,
  work: (client: pg.ClientBase) => Promise<Value>,
): Promise<Value> {
  const client = await pool.connect();
  try {
    await client.query(`${begin}; ${NEUTRAL_FORMATS}`);
    const value = await work(client);
    await client.query("commit");
    return value;
  } catch (error) {
    await client.query("rollback").catch(() => undefined);
    throw error;
  } finally {
    client.release();
  }
}
