import { type UseInfiniteQueryResult, useInfiniteQuery } from "@tanstack/react-query";
import type { listRounds, RoundSummary } from "#contract/bet-history";
import { api } from "#shared/api.ts";

export function usePastRounds(seedHash?: string): UseInfiniteQueryResult<RoundSummary[]> {
  return useInfiniteQuery({
    queryKey: ["wallet", "rounds to check", seedHash],
    queryFn: ({ pageParam: cursor }) =>
      api<typeof listRounds>("GET /wps/member/records/bets", { query: { seedHash, cursor } }),
    initialPageParam: "",
    getNextPageParam: (page) => page.nextCursor,
    select: ({ pages }) => pages.flatMap((page) => page.list),
    gcTime: 0,
  });
}
