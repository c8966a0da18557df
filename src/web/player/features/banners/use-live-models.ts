import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { ReplyOf } from "#contract/endpoint";
import type * as contract from "#contract/service";
import { api } from "#shared/api.ts";

export function useLiveModels(): UseQueryResult<ReplyOf<typeof contract.listLiveModels>> {
  return useQuery({
    queryKey: ["site", "live-models"],
    queryFn: () => api<typeof contract.listLiveModels>("GET /wps/relay/liveModels"),
  });
}
