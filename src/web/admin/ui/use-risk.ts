import { type UseInfiniteQueryResult, type UseQueryResult, useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/admin/risk";
import type { BodyOf, QueryOf } from "#contract/endpoint";
import { api } from "#shared/api.ts";
import { usePagedList } from "./use-paged-list.ts";

export function useRiskItems(
  query: QueryOf<typeof contract.listItems>,
): UseInfiniteQueryResult<contract.RiskItem[]> {
  return usePagedList(["risk", "list", query], (cursor) =>
    api<typeof contract.listItems>("GET /admin/api/risk", { query: { ...query, cursor } }),
  );
}

export function useStakeFactor(id: string): UseQueryResult<{ percent: number }> {
  return useQuery({
    queryKey: ["risk", "stake factor", id],
    queryFn: () =>
      api<typeof contract.readStakeFactor>("GET /admin/api/players/:id/stake-factor", {
        params: { id },
      }),
  });
}

export function setStakeFactor(
  id: string,
  body: BodyOf<typeof contract.setStakeFactor>,
): Promise<unknown> {
  return api<typeof contract.setStakeFactor>("PUT /admin/api/players/:id/stake-factor", {
    params: { id },
    body,
  });
}
