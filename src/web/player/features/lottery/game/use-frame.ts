import type { UseQueryResult } from "@tanstack/react-query";
import { useQuery } from "@tanstack/react-query";
import type { ReplyOf } from "#contract/endpoint";
import type * as contract from "#contract/lottery";
import { api } from "#shared/api.ts";

export function useFrameEntry(token: string): UseQueryResult<ReplyOf<typeof contract.enterFrame>> {
  return useQuery({
    queryKey: ["lottery frame", token],
    queryFn: () => api<typeof contract.enterFrame>("POST /lgw/frame", { body: { token } }),
    staleTime: "static",
    retry: false,
  });
}
