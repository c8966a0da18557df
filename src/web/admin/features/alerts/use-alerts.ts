import type { UseInfiniteQueryResult, UseQueryResult } from "@tanstack/react-query";
import { useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/admin/compliance";
import type { BodyOf, QueryOf, ReplyOf, RowsOf } from "#contract/endpoint";
import { api } from "#shared/api.ts";
import { usePagedList } from "../../ui/use-paged-list.ts";

export const ALERTS_TOPIC = "alerts";

export function useAlert(id: string): UseQueryResult<ReplyOf<typeof contract.readAlert>> {
  return useQuery({
    queryKey: [ALERTS_TOPIC, id],
    queryFn: () => api<typeof contract.readAlert>("GET /admin/api/alerts/:id", { params: { id } }),
  });
}

export function noteAlert(
  id: string,
  body: BodyOf<typeof contract.noteAlert>,
): Promise<ReplyOf<typeof contract.noteAlert>> {
  return api<typeof contract.noteAlert>("POST /admin/api/alerts/:id/notes", {
    params: { id },
    body,
  });
}

export function useAlerts(
  query: QueryOf<typeof contract.listAlerts>,
): UseInfiniteQueryResult<RowsOf<typeof contract.listAlerts>> {
  return usePagedList([ALERTS_TOPIC, query], (cursor) =>
    api<typeof contract.listAlerts>("GET /admin/api/alerts", { query: { ...query, cursor } }),
  );
}
