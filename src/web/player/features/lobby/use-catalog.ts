import { queryOptions, useQuery } from "@tanstack/react-query";
import type { listGames, listHotGames, listVendors, VendorSorting } from "#contract/catalog";
import type { Category } from "#maths/categories";
import { api } from "#shared/api.ts";

export const vendorsQuery = queryOptions({
  queryKey: ["site", "vendors"],
  queryFn: async () => (await api<typeof listVendors>("GET /wps/relay/games/vendors")).list,
});

export function hotGamesQuery(gameType?: Category) {
  return queryOptions({
    queryKey: ["site", "hot-games", gameType ?? "all"],
    queryFn: async () =>
      (await api<typeof listHotGames>("GET /wps/relay/games/hot", { query: { gameType } })).list,
  });
}

/** The first games of a category, for its shelf in the lobby. */
export function shelfQuery(gameType: Category) {
  return queryOptions({
    queryKey: ["site", "shelf", gameType],
    queryFn: async () =>
      (await api<typeof listGames>("GET /wps/relay/games", { query: { gameType, pageSize: 24 } }))
        .games,
  });
}

export function useCategories(): Category[] {
  return useQuery(vendorsQuery).data?.map((entry) => entry.gameCategory) ?? [];
}

export function useVendors(category: Category): VendorSorting["vendorNames"] {
  return (
    useQuery(vendorsQuery).data?.find((entry) => entry.gameCategory === category)?.vendorNames ?? []
  );
}
