import {
  type UseInfiniteQueryResult,
  type UseQueryResult,
  useInfiniteQuery,
  useQuery,
} from "@tanstack/react-query";
import type { listRounds, RoundSummary, readRound } from "#contract/bet-history";
import type { ReplyOf } from "#contract/endpoint";
import { api } from "#shared/api.ts";

export type RoundDetail = ReplyOf<typeof readRound>;

export function useRounds(): UseInfiniteQueryResult<RoundSummary[]> {
  return useInfiniteQuery({
    queryKey: ["wallet", "rounds"],
    queryFn: ({ pageParam }) =>
      api<typeof listRounds>("GET /wps/member/records/bets", { query: { cursor: pageParam } }),
    initialPageParam: "",
    getNextPageParam: (page) => page.nextCursor,
    select: ({ pages }) => pages.flatMap((page) => page.list),
    gcTime: 0,
  });
}

export function useRound(roundId: string): UseQueryResult<RoundDetail> {
  return useQuery({
    queryKey: ["wallet", "round", roundId],
    queryFn: () =>
      api<typeof readRound>("GET /wps/member/records/bets/:roundId", { params: { roundId } }),
    gcTime: 0,
  });
}
