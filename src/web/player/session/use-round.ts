import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { readRound } from "#contract/bet-history";
import type { ReplyOf } from "#contract/endpoint";
import { api } from "#shared/api.ts";

export type RoundDetail = ReplyOf<typeof readRound>;

export function useRound(roundId: string): UseQueryResult<RoundDetail> {
  return useQuery({
    queryKey: ["wallet", "round", roundId],
    queryFn: () =>
      api<typeof readRound>("GET /wps/member/records/bets/:roundId", { params: { roundId } }),
    gcTime: 0,
  });
}
