import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type {
  CatalogVendor,
  changeGame,
  GameEdit,
  listCatalogVendors,
} from "#contract/admin/catalog";
import { api } from "#shared/api.ts";

export function useVendors(): UseQueryResult<CatalogVendor[]> {
  return useQuery({
    queryKey: ["catalog", "vendors"],
    queryFn: async () => (await api<typeof listCatalogVendors>("GET /admin/api/vendors")).list,
  });
}

export function saveGame(id: string, body: GameEdit): Promise<null> {
  return api<typeof changeGame>("PATCH /admin/api/games/:id", { params: { id }, body });
}
