import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { listTroubles, Trouble } from "#contract/admin/reports";
import { api } from "#shared/api.ts";

const POLL_EVERY = 15_000;

export function useTroubles(): UseQueryResult<Trouble[]> {
  return useQuery({
    queryKey: ["dashboard", "troubles"],
    queryFn: async () => (await api<typeof listTroubles>("GET /admin/api/troubles")).list,
    refetchInterval: POLL_EVERY,
  });
}
