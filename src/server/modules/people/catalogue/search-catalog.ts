import { type Selectable, sql } from "kysely";
import type { CatalogFilters, CatalogGame } from "#contract/admin/catalog";
import { toDecimal } from "#maths/money";
import { type Page, type Paging, toPage } from "#platform/database/pages";
import type { Sql, Tables } from "#platform/database/sql";
import { containing } from "#platform/database/text-search";
import { categoryOfGame, selectGames } from "./store.ts";

export type GameRow = Selectable<Tables["games"]>;

/** The games after the one whose id is the cursor, in the lobby's order. */
export function searchCatalog(db: Sql, filters: CatalogFilters, cursor?: string) {
  const { search, vendor, category, show } = filters;
  let games = db.selectFrom("games").innerJoin("vendors", "vendors.code", "games.vendorCode");
  if (search) {
    games = games.where((where) =>
      where("searchName", "like", containing(search)).or("gameId", "=", search),
    );
  }
  if (vendor) games = games.where("vendorCode", "=", vendor);
  if (category) games = games.where(categoryOfGame, "=", category);
  if (show === "hot") games = games.where("hot", "=", true);
  else if (show) games = games.where("games.enabled", "=", show === "enabled");
  if (cursor) {
    games = games.where(sql<boolean>`(games.sort_order, games.id) >
      (select sort_order, id from games where id = ${BigInt(cursor)})`);
  }
  return selectGames(games).select([
    categoryOfGame.as("category"),
    "vendors.enabled as vendorEnabled",
  ]);
}

export async function listCatalog(
  db: Sql,
  { cursor, limit, ...filters }: CatalogFilters & Paging,
): Promise<Page<CatalogGame>> {
  const rows = await searchCatalog(db, filters, cursor)
    .limit(limit + 1)
    .execute();
  return toPage(rows, limit, (row) => ({
    ...row,
    id: String(row.id),
    vendorName: row.displayName,
    minStake: toDecimal(row.minStake),
    maxStake: toDecimal(row.maxStake),
  }));
}
