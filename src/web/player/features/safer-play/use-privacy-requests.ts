import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/privacy";
import { api } from "#shared/api.ts";

export function usePrivacyRequests(): UseQueryResult<{ list: contract.PrivacyRequest[] }> {
  return useQuery({
    queryKey: ["member", "privacy requests"],
    queryFn: () => api<typeof contract.listOwnRequests>("GET /wps/member/privacyRequests"),
  });
}

export function makePrivacyRequest(body: contract.NewRequest): Promise<null> {
  return api<typeof contract.makeRequest>("POST /wps/member/privacyRequests", { body });
}
