import {
  type InfiniteData,
  infiniteQueryOptions,
  type QueryClient,
  type UseInfiniteQueryResult,
  useInfiniteQuery,
} from "@tanstack/react-query";
import type {
  Game,
  listFavourites,
  listGames,
  listHotGames,
  listRecentGames,
} from "#contract/catalog";
import { api } from "#shared/api.ts";
import { vendorsQuery } from "../use-catalog.ts";
import { readView, type Tab, type View } from "./view.ts";

interface GamePage {
  games: Game[];
  pageNum: number;
  totalPages: number;
}

const fetchers: Record<
  Tab,
  (view: View, pageNo: number, signal: AbortSignal) => Promise<GamePage>
> = {
  all({ category, filters, isEverywhere }, pageNo, signal) {
    const query = { gameType: isEverywhere ? "" : category, ...filters, pageNo, pageSize: 25 };
    return api<typeof listGames>("GET /wps/relay/games", { query, signal });
  },
  async hot({ category, isEverywhere }, _pageNo, signal) {
    const query = { gameType: isEverywhere ? "" : category };
    const { list } = await api<typeof listHotGames>("GET /wps/relay/games/hot", { query, signal });
    return { games: list, pageNum: 1, totalPages: 1 };
  },
  async recent(_view, page, signal) {
    const query = { page, pageSize: 25 };
    const { list, ...counts } = await api<typeof listRecentGames>("GET /wps/relay/games/recent", {
      query,
      signal,
    });
    return { games: list, ...counts };
  },
  async fav(_view, pageNo, signal) {
    const query = { pageNo, pageSize: 15 };
    const { content, ...counts } = await api<typeof listFavourites>(
      "GET /wps/relay/games/favorites",
      { query, signal },
    );
    return { games: content, ...counts };
  },
};

export function isPersonal(tab: Tab): boolean {
  return tab === "recent" || tab === "fav";
}

function gameListQuery(view: View) {
  return infiniteQueryOptions({
    queryKey: [isPersonal(view.tab) ? "my-games" : "site", view.tab, view],
    queryFn: ({ pageParam, signal }) => fetchers[view.tab](view, pageParam, signal),
    initialPageParam: 1,
    getNextPageParam: ({ pageNum, totalPages }) => (pageNum < totalPages ? pageNum + 1 : undefined),
  });
}

export function useGameList(view: View): UseInfiniteQueryResult<Game[]> {
  return useInfiniteQuery({ ...gameListQuery(view), select: joinPages });
}

/** Pages are numbered, so a change to the catalogue between two of them can repeat a game. */
function joinPages({ pages }: InfiniteData<GamePage>): Game[] {
  const games = pages.flatMap((page) => page.games);
  return [...new Map(games.map((game) => [game.nodeId, game])).values()];
}

export function prefetchGameList(queryClient: QueryClient, path: string): Promise<unknown> {
  return Promise.all([
    queryClient.prefetchQuery(vendorsQuery),
    queryClient.prefetchInfiniteQuery(gameListQuery(readView(path, new URLSearchParams()))),
  ]);
}
