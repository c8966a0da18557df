import { type SelectQueryBuilder, sql } from "kysely";

export interface Paging {
  cursor?: string;
  limit: number;
}

export interface Page<Item> {
  list: Item[];
  nextCursor: string | null;
}

/** For `$call`: the rows before the cursor, newest first, with the one more that `toPage` needs. */
export function newestFirst(
  { cursor, limit }: Paging,
  idColumn = "id",
): <Database, Table extends keyof Database, Row>(
  query: SelectQueryBuilder<Database, Table, Row>,
) => SelectQueryBuilder<Database, Table, Row> {
  const id = sql.ref(idColumn);
  return (query) =>
    (cursor ? query.where(id, "<", cursor) : query).orderBy(id, "desc").limit(limit + 1);
}

/** Cuts a page from rows that were fetched newest first with one more than the limit. */
export function toPage<Row extends { id: bigint }, Item>(
  rows: Row[],
  limit: number,
  present: (row: Row) => Item,
): Page<Item> {
  const shown = rows.slice(0, limit);
  const nextCursor = rows.length > limit ? String(shown.at(-1)?.id) : null;
  return { list: shown.map(present), nextCursor };
}

/** Every item of a list, read a page at a time. */
export async function* everyItem<Item>(
  limit: number,
  readPage: (paging: Paging) => Promise<Page<Item>>,
): AsyncGenerator<Item> {
  let cursor: string | undefined;
  do {
    const page = await readPage({ cursor, limit });
    yield* page.list;
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
}
