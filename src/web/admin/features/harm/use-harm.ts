import { type UseInfiniteQueryResult, type UseQueryResult, useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/admin/harm";
import { api } from "#shared/api.ts";
import { usePagedList } from "../../ui/use-paged-list.ts";

export function useFlags(status: contract.FlagStatus): UseInfiniteQueryResult<contract.HarmFlag[]> {
  return usePagedList(["harm", "list", status], (cursor) =>
    api<typeof contract.listFlags>("GET /admin/api/harm", { query: { status, cursor } }),
  );
}

export function useFlag(id: string): UseQueryResult<contract.HarmFlagDetail> {
  return useQuery({
    queryKey: ["harm", id],
    queryFn: () => api<typeof contract.readFlag>("GET /admin/api/harm/:id", { params: { id } }),
  });
}

export function recordStep(id: string, body: contract.HarmStep): Promise<unknown> {
  return api<typeof contract.recordStep>("POST /admin/api/harm/:id/steps", {
    params: { id },
    body,
  });
}
