import type { Platform } from "#platform/platform";
import { filterGames } from "./filter-games.ts";
import { offeredGames } from "./offered-games.ts";
import { fetchGames } from "./store.ts";

const MOST_HOT_GAMES = 60;

export function listHotGames(
  platform: Platform,
  filters: Parameters<typeof filterGames>[1],
): ReturnType<typeof fetchGames> {
  const hotGames = filterGames(offeredGames(platform), filters).where("hot", "=", true);
  return fetchGames(hotGames.limit(MOST_HOT_GAMES));
}
