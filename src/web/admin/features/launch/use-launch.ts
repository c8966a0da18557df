import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/admin/opening";
import type { BodyOf, ReplyOf } from "#contract/endpoint";
import { api } from "#shared/api.ts";

export type Launch = ReplyOf<typeof contract.readLaunch>;

export function useLaunch(): UseQueryResult<Launch> {
  return useQuery({
    queryKey: ["site", "launch"],
    queryFn: () => api<typeof contract.readLaunch>("GET /admin/api/launch"),
    staleTime: 0,
  });
}

export function saveTestAccounts(body: BodyOf<typeof contract.saveTestAccounts>): Promise<null> {
  return api<typeof contract.saveTestAccounts>("PUT /admin/api/launch/test-accounts", { body });
}

export function takePass(): Promise<null> {
  return api<typeof contract.takePass>("POST /admin/api/launch/pass");
}

export function openSite(body: BodyOf<typeof contract.openSite>): Promise<null> {
  return api<typeof contract.openSite>("POST /admin/api/launch", { body });
}
