import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/content";
import type { ReplyOf } from "#contract/endpoint";
import { api } from "#shared/api.ts";

export function useAgreement(): UseQueryResult<ReplyOf<typeof contract.readAgreement>> {
  return useQuery({
    queryKey: ["site", "agreement"],
    queryFn: () => api<typeof contract.readAgreement>("GET /wps/relay/agreement"),
  });
}
