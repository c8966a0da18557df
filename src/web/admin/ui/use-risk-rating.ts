import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/admin/compliance-cases";
import { api } from "#shared/api.ts";

export function useRiskRating(id: string): UseQueryResult<contract.Risk> {
  return useQuery({
    queryKey: ["alerts", "risk rating", id],
    queryFn: () =>
      api<typeof contract.readRisk>("GET /admin/api/players/:id/risk-rating", { params: { id } }),
  });
}
