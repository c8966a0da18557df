import type { UseInfiniteQueryResult, UseQueryResult } from "@tanstack/react-query";
import { useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/admin/inbox";
import type { BodyOf, ReplyOf, RowsOf } from "#contract/endpoint";
import { api } from "#shared/api.ts";
import { usePagedList } from "../../ui/use-paged-list.ts";

export function addBroadcast(
  body: BodyOf<typeof contract.addBroadcast>,
): Promise<ReplyOf<typeof contract.addBroadcast>> {
  return api<typeof contract.addBroadcast>("POST /admin/api/broadcasts", { body });
}

export function useRecipientCount(
  body: BodyOf<typeof contract.countRecipients>,
  enabled: boolean,
): UseQueryResult<ReplyOf<typeof contract.countRecipients>> {
  return useQuery({
    queryKey: ["recipients", body],
    queryFn: () =>
      api<typeof contract.countRecipients>("POST /admin/api/broadcasts/recipients", { body }),
    enabled,
  });
}

export function useBroadcasts(): UseInfiniteQueryResult<RowsOf<typeof contract.listBroadcasts>> {
  return usePagedList(["broadcasts"], (cursor) =>
    api<typeof contract.listBroadcasts>("GET /admin/api/broadcasts", { query: { cursor } }),
  );
}

export function cancelBroadcast(id: string): Promise<ReplyOf<typeof contract.cancelBroadcast>> {
  return api<typeof contract.cancelBroadcast>("POST /admin/api/broadcasts/:id/cancel", {
    params: { id },
  });
}
