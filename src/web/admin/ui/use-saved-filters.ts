import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { listSavedFilters } from "#contract/admin/player-filters";
import type { ReplyOf } from "#contract/endpoint";
import { api } from "#shared/api.ts";
import { useMay } from "../session/use-staff.ts";

export function useSavedFilters(): UseQueryResult<ReplyOf<typeof listSavedFilters>> {
  return useQuery({
    queryKey: ["players", "saved filters"],
    queryFn: () => api<typeof listSavedFilters>("GET /admin/api/player-filters"),
    enabled: useMay()("players.view"),
  });
}
