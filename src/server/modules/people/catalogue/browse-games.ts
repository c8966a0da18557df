import type { GameFilters } from "#contract/catalog";
import { containing } from "#platform/database/text-search";
import type { Platform } from "#platform/platform";
import { filterGames } from "./filter-games.ts";
import { offeredGames } from "./offered-games.ts";
import { fetchPage } from "./store.ts";

/** Shorter words are in too many names, and the index of names cannot find them. */
const SHORTEST_WORD = 3;
const MOST_WORDS = 5;

/** When no name holds the whole search, gives the games whose names hold one of its words. */
export async function browseGames(
  platform: Platform,
  query: GameFilters & Parameters<typeof fetchPage>[1],
): ReturnType<typeof fetchPage> {
  const games = offeredGames(platform);
  const page = await fetchPage(filterGames(games, query), query);
  const { gameName = "", ...otherFilters } = query;
  const words = gameName
    .split(/\s+/)
    .filter((word) => word.length >= SHORTEST_WORD && word !== gameName)
    .slice(0, MOST_WORDS);
  if (page.totalPages > 0 || words.length === 0) return page;

  const withAnyWord = games.where((where) =>
    where.or(words.map((word) => where("searchName", "like", containing(word)))),
  );
  return fetchPage(filterGames(withAnyWord, otherFilters), query);
}
