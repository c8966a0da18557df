import { type UseInfiniteQueryResult, type UseQueryResult, useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/lottery";
import { readPrizeMode } from "#maths/lottery/prices";
import { useSession } from "#player/session/session-store.ts";
import { api } from "#shared/api.ts";
import { usePages } from "#shared/use-pages.ts";

/** A game, with how far the server's clock is ahead of this phone's, in milliseconds. */
export type Game = contract.LotteryGame & { clockLead: number };

const SHORTEST_PAUSE = 1_000;
const LONGEST_PAUSE = 60_000;
const OPEN_TICKET_PAUSE = 4_000;

/** A page that shows no draw and no countdown gives `followsDraws` as false. */
export function useLotteryGames(
  typedMode: string | null = null,
  followsDraws = true,
): UseQueryResult<Game[]> {
  const prizeMode = readPrizeMode(typedMode ?? "");
  return useQuery({
    queryKey: ["site", "lotteries", prizeMode],
    async queryFn() {
      const reply = await api<typeof contract.listLotteryGames>("GET /lgw/games", {
        query: { prizeMode },
      });
      const clockLead = Date.parse(reply.now) - Date.now();
      return reply.games.map((game) => ({ ...game, clockLead }));
    },
    staleTime: 0,
    refetchInterval: ({ state }) =>
      followsDraws &&
      Math.max(SHORTEST_PAUSE, Math.min(LONGEST_PAUSE, ...(state.data ?? []).map(untilNews))),
  });
}

/** Until sales close, or the issue that closed last is drawn. */
function untilNews({ closesAt, drawsAt, everyMinutes, latest, clockLead }: Game): number {
  if (latest?.state === "open") return 0;
  const moments = [Date.parse(closesAt), Date.parse(drawsAt) - everyMinutes * 60_000];
  const waits = moments.map((moment) => moment - Date.now() - clockLead);
  return Math.min(...waits.filter((wait) => wait > -SHORTEST_PAUSE));
}

export function useRecentLotteries(): string[] {
  const { data } = useQuery({
    queryKey: ["my-games", "recent", "lotteries"],
    queryFn: () => api<typeof contract.listRecentLotteries>("GET /lgw/recent"),
    enabled: useSession() !== null,
    staleTime: 0,
  });
  return data?.gameIds ?? [];
}

export function useDraws(gameId: string): UseInfiniteQueryResult<contract.Draw[]> {
  return usePages(
    ["site", "draws", gameId],
    (cursor) => api<typeof contract.listDraws>("GET /lgw/draws", { query: { gameId, cursor } }),
    { staleTime: 0 },
  );
}

export function useTickets(
  gameId: string | undefined,
  limit = 25,
): UseInfiniteQueryResult<contract.Ticket[]> {
  return usePages(
    ["wallet", "tickets", gameId, limit],
    (cursor) =>
      api<typeof contract.listTickets>("GET /lgw/orders", { query: { gameId, limit, cursor } }),
    {
      staleTime: 0,
      // A losing ticket moves no money, so no live update tells of it.
      refetchInterval: ({ state }) =>
        state.data?.pages[0]?.list.some(({ status }) => status === "open") && OPEN_TICKET_PAUSE,
    },
  );
}

export function launchPath(gameId: string, query: Record<string, string> = {}): string {
  return `/m/launchGame?${new URLSearchParams({ gameId, ...query })}`;
}
