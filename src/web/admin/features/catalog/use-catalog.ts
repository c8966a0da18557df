import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/admin/catalog";
import type { BodyOf, QueryOf, ReplyOf, RowsOf } from "#contract/endpoint";
import { api } from "#shared/api.ts";
import { usePagedList } from "../../ui/use-paged-list.ts";

export function useVendors(): UseQueryResult<contract.CatalogVendor[]> {
  return useQuery({
    queryKey: ["catalog", "vendors"],
    queryFn: async () =>
      (await api<typeof contract.listCatalogVendors>("GET /admin/api/vendors")).list,
  });
}

export function saveGame(id: string, body: contract.GameEdit): Promise<null> {
  return api<typeof contract.changeGame>("PATCH /admin/api/games/:id", { params: { id }, body });
}

export function useCatalog(
  filters: QueryOf<typeof contract.listCatalog>,
): UseInfiniteQueryResult<RowsOf<typeof contract.listCatalog>> {
  return usePagedList(["catalog", "games", filters], (cursor) =>
    api<typeof contract.listCatalog>("GET /admin/api/games", {
      query: { ...filters, cursor, limit: 50 },
    }),
  );
}

export function checkImport(
  body: BodyOf<typeof contract.checkImport>,
  query: QueryOf<typeof contract.checkImport>,
): Promise<ReplyOf<typeof contract.checkImport>> {
  return api<typeof contract.checkImport>("POST /admin/api/games/import/check", { body, query });
}

export function applyImport(
  body: BodyOf<typeof contract.applyImport>,
  query: QueryOf<typeof contract.applyImport>,
): Promise<ReplyOf<typeof contract.applyImport>> {
  return api<typeof contract.applyImport>("POST /admin/api/games/import", { body, query });
}

export function saveVendor(
  body: BodyOf<typeof contract.saveVendor>,
): Promise<ReplyOf<typeof contract.saveVendor>> {
  return api<typeof contract.saveVendor>("PUT /admin/api/vendors", { body });
}
