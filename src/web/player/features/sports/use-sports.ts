import {
  type UseInfiniteQueryResult,
  type UseQueryResult,
  useInfiniteQuery,
  useQuery,
} from "@tanstack/react-query";
import type { ReplyOf } from "#contract/endpoint";
import type * as contract from "#contract/sports";
import { api } from "#shared/api.ts";
import { usePages } from "#shared/use-pages.ts";

const LIST_PAUSE = 20_000;
const SLIP_PAUSE = 8_000;

export type Filter = Pick<contract.FixtureFilter, "sport" | "league">;
export type Board = Omit<ReplyOf<typeof contract.listFixtures>, "nextCursor">;
export type Quote = ReplyOf<typeof contract.quoteSelections>[number];

const keptFresh = { staleTime: 0, refetchInterval: LIST_PAUSE };

export function useBoard(filter: Filter): UseInfiniteQueryResult<Board> {
  return useInfiniteQuery({
    queryKey: ["sports", "fixtures", filter],
    queryFn: ({ pageParam }) =>
      api<typeof contract.listFixtures>("GET /wps/sports/fixtures", {
        query: { ...filter, cursor: pageParam },
      }),
    initialPageParam: "",
    getNextPageParam: (page) => page.nextCursor,
    ...keptFresh,
    select: ({ pages }) => ({
      now: pages[0]?.now ?? "",
      leagues: pages[0]?.leagues ?? [],
      fixtures: pages.flatMap((page) => page.fixtures),
    }),
  });
}

export function useResults({ sport }: Filter): UseInfiniteQueryResult<contract.Match[]> {
  return usePages(
    ["sports", "results", sport],
    (cursor) =>
      api<typeof contract.listResults>("GET /wps/sports/results", { query: { sport, cursor } }),
    keptFresh,
  );
}

export function useBets(show: "open" | "settled"): UseInfiniteQueryResult<contract.OwnBet[]> {
  return usePages(
    ["wallet", "sports bets", show],
    (cursor) =>
      api<typeof contract.listSportsBets>("GET /wps/sports/bets", { query: { show, cursor } }),
    keptFresh,
  );
}

export function useQuotes(selectionIds: string[]): UseQueryResult<Quote[]> {
  const ids = selectionIds.join(",");
  return useQuery({
    queryKey: ["sports", "quotes", ids],
    queryFn: () =>
      api<typeof contract.quoteSelections>("GET /wps/sports/selections", { query: { ids } }),
    enabled: ids !== "",
    staleTime: 0,
    gcTime: 0,
    refetchInterval: SLIP_PAUSE,
  });
}
