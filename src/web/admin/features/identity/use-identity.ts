import type { UseInfiniteQueryResult, UseQueryResult } from "@tanstack/react-query";
import { useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/admin/identity";
import type { BodyOf, QueryOf, ReplyOf, RowsOf } from "#contract/endpoint";
import { api } from "#shared/api.ts";
import { usePagedList } from "../../ui/use-paged-list.ts";

export const IDENTITY_TOPIC = "identity";

export function decideCheck(
  id: string,
  body: BodyOf<typeof contract.decideCheck>,
): Promise<ReplyOf<typeof contract.decideCheck>> {
  return api<typeof contract.decideCheck>("POST /admin/api/identity/:id/decision", {
    params: { id },
    body,
  });
}

export function useCheck(id: string): UseQueryResult<ReplyOf<typeof contract.readCheck>> {
  return useQuery({
    // Not under the queue's live topic, because every reading is audited.
    // Not under the queue's live topic, because every reading is audited.
    queryKey: ["identity-check", id],
    queryFn: () =>
      api<typeof contract.readCheck>("GET /admin/api/identity/:id", { params: { id } }),
    gcTime: 0,
  });
}

export function useChecks(
  query: QueryOf<typeof contract.listChecks>,
): UseInfiniteQueryResult<RowsOf<typeof contract.listChecks>> {
  return usePagedList([IDENTITY_TOPIC, query], (cursor) =>
    api<typeof contract.listChecks>("GET /admin/api/identity", { query: { ...query, cursor } }),
  );
}
