import type { UseInfiniteQueryResult, UseQueryResult } from "@tanstack/react-query";
import { useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/admin/promotions";
import type { BodyOf, QueryOf, ReplyOf, RowsOf } from "#contract/endpoint";
import { api } from "#shared/api.ts";
import { usePagedList } from "../../ui/use-paged-list.ts";

export function savePromotion(
  body: BodyOf<typeof contract.savePromotion>,
): Promise<ReplyOf<typeof contract.savePromotion>> {
  return api<typeof contract.savePromotion>("PUT /admin/api/promotions", { body });
}

export function usePromotions(): UseInfiniteQueryResult<RowsOf<typeof contract.listPromotions>> {
  return usePagedList(["promotions"], (cursor) =>
    api<typeof contract.listPromotions>("GET /admin/api/promotions", { query: { cursor } }),
  );
}

export function useRewardRows(
  filters: Omit<QueryOf<typeof contract.listRewardRows>, "status">,
  status: QueryOf<typeof contract.listRewardRows>["status"],
): UseInfiniteQueryResult<RowsOf<typeof contract.listRewardRows>> {
  return usePagedList(["promotions", "rewards", filters], (cursor) =>
    api<typeof contract.listRewardRows>("GET /admin/api/rewards", {
      query: { ...filters, status, cursor },
    }),
  );
}

export function decideApplication(
  id: string,
  body: BodyOf<typeof contract.decideApplication>,
): Promise<ReplyOf<typeof contract.decideApplication>> {
  return api<typeof contract.decideApplication>("POST /admin/api/rewards/:id/decision", {
    params: { id },
    body,
  });
}

export function useSlots(): UseQueryResult<ReplyOf<typeof contract.listSlots>> {
  return useQuery({
    queryKey: ["promotions", "slots"],
    queryFn: () => api<typeof contract.listSlots>("GET /admin/api/promotions/slots"),
  });
}
