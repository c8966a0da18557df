import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { readSaferPlay, SaferPlay } from "#contract/protection";
import { api } from "#shared/api.ts";

export function useSaferPlay(): UseQueryResult<SaferPlay> {
  return useQuery({
    queryKey: ["member", "saferPlay"],
    queryFn: () => api<typeof readSaferPlay>("GET /wps/member/saferPlay"),
    // Bets use limits up without telling the page.
    staleTime: 0,
  });
}
