import type { UseQueryResult } from "@tanstack/react-query";
import { useQuery } from "@tanstack/react-query";
import type { BodyOf, ReplyOf } from "#contract/endpoint";
import type * as contract from "#contract/lottery";
import { api } from "#shared/api.ts";

export function useLotteryLaunch(
  body: BodyOf<typeof contract.launchLottery>,
): UseQueryResult<ReplyOf<typeof contract.launchLottery>> {
  return useQuery({
    queryKey: ["lottery frame", body],
    queryFn: () => api<typeof contract.launchLottery>("POST /lgw/launch", { body }),
    staleTime: "static",
    gcTime: 0,
  });
}
