import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { ReplyOf } from "#contract/endpoint";
import type * as contract from "#contract/play";
import { api } from "#shared/api.ts";

const REFRESH_INTERVAL = 5_000;

export function useJackpot(enabled: boolean): UseQueryResult<ReplyOf<typeof contract.readJackpot>> {
  return useQuery({
    queryKey: ["member", "jackpot"],
    queryFn: () => api<typeof contract.readJackpot>("GET /wps/game/jackpot"),
    enabled,
    staleTime: 0,
    refetchInterval: REFRESH_INTERVAL,
  });
}
