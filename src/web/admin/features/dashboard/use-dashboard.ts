import type { UseQueryResult } from "@tanstack/react-query";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/admin/reports";
import type { QueryOf, ReplyOf } from "#contract/endpoint";
import { api } from "#shared/api.ts";

const REFRESH_EVERY = 30_000;

export function useDashboard(
  period: QueryOf<typeof contract.readDashboard>,
): UseQueryResult<ReplyOf<typeof contract.readDashboard>> {
  return useQuery({
    queryKey: ["dashboard", period],
    queryFn: () =>
      api<typeof contract.readDashboard>("GET /admin/api/dashboard", { query: period }),
    refetchInterval: REFRESH_EVERY,
    placeholderData: keepPreviousData,
  });
}
