import { type UseInfiniteQueryResult, type UseQueryResult, useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/admin/player-imports";
import type { BodyOf } from "#contract/endpoint";
import { type ApiRequest, api } from "#shared/api.ts";
import { usePages } from "#shared/use-pages.ts";

const LOOK_EVERY = 1_500;

export function useImports(): UseInfiniteQueryResult<contract.PlayerImport[]> {
  return usePages(
    ["players", "imports"],
    (cursor) => api<typeof contract.listImports>("GET /admin/api/imports", { query: { cursor } }),
    { refetchInterval: LOOK_EVERY },
  );
}

export function useImportDetail({
  id,
  state,
}: contract.PlayerImport): UseQueryResult<contract.ImportDetail> {
  return useQuery({
    queryKey: ["players", "import", id, state],
    queryFn: () =>
      api<typeof contract.readImport>("GET /admin/api/imports/:id", { params: { id } }),
  });
}

export function checkPlayerFile(
  request: ApiRequest<typeof contract.checkPlayerFile>,
): Promise<contract.CheckedFile> {
  return api<typeof contract.checkPlayerFile>("POST /admin/api/imports", request);
}

export function moveImport(
  id: string,
  body: BodyOf<typeof contract.moveImport>,
): Promise<contract.PlayerImport> {
  return api<typeof contract.moveImport>("POST /admin/api/imports/:id", { params: { id }, body });
}
