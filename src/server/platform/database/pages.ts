import { type SelectQueryBuilder, sql } from "kysely";

/** For `$call`: the rows before the cursor, newest first, with the one more that `toPage` needs. */
export function newestFirst(
  { cursor, limit }: { cursor?: string | undefined; limit: number },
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
): { list: Item[]; nextCursor: string | null } {
  const shown = rows.slice(0, limit);
  const nextCursor = rows.length > limit ? String(shown.at(-1)?.id) : null;
  return { list: shown.map(present), nextCursor };
}
