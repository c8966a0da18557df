import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/content";
import { api } from "#shared/api.ts";

export function useAgreement(): UseQueryResult<contract.LegalPage> {
  return useQuery({
    queryKey: ["site", "agreement"],
    queryFn: () => api<typeof contract.readAgreement>("GET /wps/relay/agreement"),
  });
}

export function usePrivacyNotice(): UseQueryResult<contract.LegalPage> {
  return useQuery({
    queryKey: ["site", "privacy-notice"],
    queryFn: () => api<typeof contract.readPrivacyNotice>("GET /wps/relay/privacyNotice"),
  });
}
