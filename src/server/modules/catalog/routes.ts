import * as contract from "#contract/catalog";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { findGame } from "./find-game.ts";
import { fetchGames, offeredGames } from "./store.ts";

const MOST_HOT_GAMES = 60;

export function mountCatalog(router: Router, { db }: Platform): void {
  router.route(contract.listGames, async ({ query: { gameType, pageNo, pageSize } }) => {
    const matching = gameType
      ? offeredGames(db).where("gameType", "=", gameType)
      : offeredGames(db);
    const { count } = await matching.select(db.fn.countAll().as("count")).executeTakeFirstOrThrow();
    const games = await fetchGames(matching.limit(pageSize).offset((pageNo - 1) * pageSize));
    return { games, pageNum: pageNo, totalPages: Math.ceil(Number(count) / pageSize) };
  });

  router.route(contract.listHotGames, async () => ({
    list: await fetchGames(offeredGames(db).where("hot", "=", true).limit(MOST_HOT_GAMES)),
  }));

  router.route(contract.readGame, ({ query }) => findGame(db, query.gameId));
}
