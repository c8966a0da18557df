import { sql } from "kysely";
import { announceSiteChange } from "#modules/base/settings";
import { column, inGroups, type Sql, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { lockCatalog } from "./game-rules.ts";
import { changeCatalog } from "./kept-lists.ts";
import type { GameListing, VendorListing } from "./store.ts";

export interface SyncedListing extends GameListing {
  gameCode: string;
  supportPlay: boolean;
  statedReturn: number | null;
}

const ROWS_A_STATEMENT = 1_000;
/** Behind the house's own games and studios, until staff order them. */
const SYNCED_SORT_ORDER = 1_000;

/** Makes the catalogue hold what an aggregator offers now. What staff have changed stays. */
export function syncListings(
  platform: Platform,
  aggregator: string,
  vendors: VendorListing[],
  games: SyncedListing[],
): Promise<void> {
  return changeCatalog(platform, platform.db, async (tx) => {
    await lockCatalog(tx);
    for (const group of inGroups(vendors, ROWS_A_STATEMENT)) {
      await tx
        .insertInto("vendors")
        .values(group.map((vendor) => ({ ...vendor, sortOrder: SYNCED_SORT_ORDER })))
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
    for (const group of inGroups(games, ROWS_A_STATEMENT)) await saveGames(tx, aggregator, group);
    await withdrawing(tx)
      .where("aggregator", "=", aggregator)
      .where(sql<boolean>`game_id not in (select unnest(${column(games, "gameId")}::text[]))`)
      .execute();
    await announceSiteChange(platform, tx);
  });
}

/** Takes the games of every other aggregator out of the lobby, since nothing can launch them. */
export async function keepAggregators(db: Sql, connected: string[]): Promise<void> {
  await withdrawing(db)
    .where("aggregator", "is not", null)
    .where(sql<boolean>`aggregator <> all(${connected}::text[])`)
    .execute();
}

function withdrawing(db: Sql) {
  return db
    .updateTable("games")
    .set({ launchable: false, enabled: false, resumes: sql`enabled` })
    .where("launchable", "=", true);
}

async function saveGames(tx: Tx, aggregator: string, games: SyncedListing[]): Promise<void> {
  const unlessEdited = (name: string) =>
    sql<string>`case when games.version = 1
      then ${sql.ref(`excluded.${name}`)} else ${sql.ref(`games.${name}`)} end`;
  await tx
    .insertInto("games")
    .values(games.map((game) => ({ ...game, aggregator, sortOrder: SYNCED_SORT_ORDER })))
    .onConflict((conflict) =>
      conflict.column("gameId").doUpdateSet(({ ref }) => ({
        aggregator,
        gameCode: ref("excluded.gameCode"),
        name: unlessEdited("name"),
        iconUrl: unlessEdited("iconUrl"),
        supportPlay: ref("excluded.supportPlay"),
        statedReturn: ref("excluded.statedReturn"),
        launchable: true,
        enabled: sql`games.enabled or games.resumes`,
        resumes: false,
      })),
    )
    .execute();
}
