import { type RawBuilder, sql } from "kysely";
import { column, type Sql } from "./database/sql.ts";
import type { Keyring } from "./keyring.ts";

/** Every ciphertext lives in a text column whose name starts with `sealed`. */
interface SealedColumn {
  table: RawBuilder<unknown>;
  sealed: RawBuilder<unknown>;
  pages: number;
}

const PAGES_A_STEP = 64;
// Few, because a value may be a photo, and the rows stay locked until the commit.
const ROWS_A_TRANSACTION = 50;

/** How many values each key has encrypted, by the key's id. */
export async function countSealed(db: Sql): Promise<Map<string, number>> {
  const counts = new Map<string, number>();
  for (const { table, sealed } of await findSealedColumns(db)) {
    const { rows } = await sql<{ keyId: string; count: number }>`
      select substr(${sealed}, 1, 8) as key_id, count(*)::integer from ${table}
      where ${sealed} is not null group by 1`.execute(db);
    for (const { keyId, count } of rows) counts.set(keyId, (counts.get(keyId) ?? 0) + count);
  }
  return counts;
}

/** Encrypts with the first key whatever another key encrypted. It passes over rows in use. */
export async function reseal(db: Sql, keyring: Keyring): Promise<number> {
  let total = 0;
  for (const sealedColumn of await findSealedColumns(db)) {
    let page = 0;
    while (page <= sealedColumn.pages) {
      const count = await resealSome(db, keyring, sealedColumn, page);
      total += count;
      if (count < ROWS_A_TRANSACTION) page += PAGES_A_STEP;
    }
  }
  return total;
}

/** Walks a table by its pages, which needs no index and no knowledge of its key. */
function resealSome(
  db: Sql,
  keyring: Keyring,
  { table, sealed }: SealedColumn,
  page: number,
): Promise<number> {
  return db.transaction().execute(async (tx) => {
    const { rows } = await sql<{ place: string; value: string }>`
      select ctid::text as place, ${sealed} as value from ${table}
      where ctid >= ${`(${page},0)`}::tid and ctid < ${`(${page + PAGES_A_STEP},0)`}::tid
        and substr(${sealed}, 1, 8) <> ${keyring.ids[0]}
      limit ${ROWS_A_TRANSACTION} for no key update skip locked`.execute(tx);
    const places = column(rows, "place");
    const values = rows.map(({ value }) => keyring.seal(keyring.open(value)));
    await sql`
      update ${table} set ${sealed} = (${values}::text[])[array_position(${places}::tid[], ctid)]
      where ctid = any(${places}::tid[])`.execute(tx);
    return rows.length;
  });
}

async function findSealedColumns(db: Sql): Promise<SealedColumn[]> {
  const { rows } = await sql<{ tableName: string; columnName: string; pages: number }>`
    select table_name, column_name,
      (pg_relation_size(quote_ident(table_name)) / current_setting('block_size')::integer)::integer as pages
    from information_schema.columns
    where table_schema = current_schema() and column_name like 'sealed%' and data_type = 'text'`.execute(
    db,
  );
  return rows.map(({ tableName, columnName, pages }) => ({
    table: sql.table(tableName),
    sealed: sql.ref(columnName),
    pages,
  }));
}
