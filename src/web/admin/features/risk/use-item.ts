import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/admin/risk";
import type { BodyOf } from "#contract/endpoint";
import { api } from "#shared/api.ts";

export function useItem(id: string): UseQueryResult<contract.RiskItemDetail> {
  return useQuery({
    queryKey: ["risk", id],
    queryFn: () => api<typeof contract.readItem>("GET /admin/api/risk/:id", { params: { id } }),
  });
}

export function closeItem(id: string, body: BodyOf<typeof contract.closeItem>): Promise<unknown> {
  return api<typeof contract.closeItem>("POST /admin/api/risk/:id/close", { params: { id }, body });
}
