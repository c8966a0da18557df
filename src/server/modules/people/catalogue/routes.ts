import * as contract from "#contract/catalog";
import { column } from "#platform/database/sql";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { isRefusal } from "#platform/refusal";
import { browseGames } from "./browse-games.ts";
import { addFavourite, favouritesOf, removeFavourite } from "./favourites.ts";
import { filterGames } from "./filter-games.ts";
import { findGame } from "./find-game.ts";
import { listHotGames } from "./hot-games.ts";
import { keptList } from "./kept-lists.ts";
import { listVendors } from "./list-vendors.ts";
import { recentGamesOf, recordRecentGame } from "./recent-games.ts";
import { fetchPage } from "./store.ts";

export function mountBrowsing(router: Router, platform: Platform): void {
  router.route(contract.listGames, ({ query }) =>
    keptList(platform, ["games", query], () => browseGames(platform, query)),
  );

  router.route(contract.listHotGames, ({ query }) =>
    keptList(platform, ["hot", query], async () => ({ list: await listHotGames(platform, query) })),
  );

  router.route(contract.readGame, ({ query }) => findGame(platform, query.gameId));

  router.route(contract.listVendors, () => listVendors(platform));
}

export function mountRecentGames(router: Router, platform: Platform): void {
  router.route(contract.listRecentGames, async ({ caller, query }) => {
    const { games, ...counts } = await fetchPage(
      filterGames(recentGamesOf(platform, caller.id), query),
      query,
    );
    return { list: games, ...counts };
  });

  router.route(contract.addRecentGame, async ({ caller, query }) => {
    const game = await findGame(platform, query.gameId);
    if (isRefusal(game)) return game;
    await recordRecentGame(platform, caller.id, game);
    return null;
  });
}

export function mountFavourites(router: Router, platform: Platform): void {
  router.route(contract.listFavourites, async ({ caller, query }) => {
    const { games, ...counts } = await fetchPage(favouritesOf(platform, caller.id), query);
    return { content: games, ...counts };
  });

  router.route(contract.listFavouriteIds, async ({ caller, query }) => {
    const { games, ...counts } = await fetchPage(favouritesOf(platform, caller.id), query);
    return { list: column(games, "nodeId"), ...counts };
  });

  router.route(contract.addFavourite, ({ caller, body }) =>
    addFavourite(platform, caller.id, BigInt(body.nodeId)),
  );

  router.route(contract.removeFavourite, ({ caller, body }) =>
    removeFavourite(platform, caller.id, BigInt(body.nodeId)),
  );
}
