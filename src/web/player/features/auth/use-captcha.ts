import type { UseQueryResult } from "@tanstack/react-query";
import { useQuery } from "@tanstack/react-query";
import type { QueryOf, ReplyOf } from "#contract/endpoint";
import type * as contract from "#contract/session";
import { api } from "#shared/api.ts";

export function useCaptcha(
  round: number,
  format: QueryOf<typeof contract.createCaptcha>["format"],
): UseQueryResult<ReplyOf<typeof contract.createCaptcha>> {
  return useQuery({
    queryKey: ["captcha", round, format],
    queryFn: () => api<typeof contract.createCaptcha>("GET /wps/captcha", { query: { format } }),
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  });
}
