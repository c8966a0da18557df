import type { UseInfiniteQueryResult, UseQueryResult } from "@tanstack/react-query";
import { useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/admin/players";
import type { BodyOf, QueryOf, ReplyOf, RowsOf } from "#contract/endpoint";
import { api } from "#shared/api.ts";
import { sendMoneyCall } from "#shared/money-call.ts";
import { usePagedList } from "../../ui/use-paged-list.ts";

export function requestAdjustment(
  id: string,
  body: BodyOf<typeof contract.requestAdjustment>,
): Promise<ReplyOf<typeof contract.requestAdjustment>> {
  return sendMoneyCall<typeof contract.requestAdjustment>(
    "POST /admin/api/players/:id/adjustments",
    { params: { id }, body },
  );
}

export function useAdjustments(
  status: QueryOf<typeof contract.listAdjustments>["status"],
): UseInfiniteQueryResult<RowsOf<typeof contract.listAdjustments>> {
  return usePagedList(["players", "adjustments", status], (cursor) =>
    api<typeof contract.listAdjustments>("GET /admin/api/adjustments", {
      query: { status, cursor },
    }),
  );
}

export function useAdjustmentThreshold(): UseQueryResult<
  ReplyOf<typeof contract.readAdjustmentThreshold>
> {
  return useQuery({
    queryKey: ["players", "threshold"],
    queryFn: () =>
      api<typeof contract.readAdjustmentThreshold>("GET /admin/api/adjustments/threshold"),
  });
}

export function decideAdjustment(
  id: string,
  body: BodyOf<typeof contract.decideAdjustment>,
): Promise<ReplyOf<typeof contract.decideAdjustment>> {
  return sendMoneyCall<typeof contract.decideAdjustment>(
    "POST /admin/api/adjustments/:id/decision",
    { params: { id }, body },
  );
}

export function saveAdjustmentThreshold(
  body: BodyOf<typeof contract.saveAdjustmentThreshold>,
): Promise<ReplyOf<typeof contract.saveAdjustmentThreshold>> {
  return api<typeof contract.saveAdjustmentThreshold>("PUT /admin/api/adjustments/threshold", {
    body,
  });
}
