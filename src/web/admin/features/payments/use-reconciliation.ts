import type { UseInfiniteQueryResult, UseQueryResult } from "@tanstack/react-query";
import { useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/admin/payment-setup";
import type { BodyOf, QueryOf, ReplyOf, RowsOf } from "#contract/endpoint";
import { api } from "#shared/api.ts";
import { usePagedList } from "../../ui/use-paged-list.ts";

export function useDifferences(
  status: QueryOf<typeof contract.listDifferences>["status"],
): UseInfiniteQueryResult<RowsOf<typeof contract.listDifferences>> {
  return usePagedList(["payments", "differences", status], (cursor) =>
    api<typeof contract.listDifferences>("GET /admin/api/reconciliation/differences", {
      query: { status, cursor },
    }),
  );
}

export function resolveDifference(
  id: string,
  body: BodyOf<typeof contract.resolveDifference>,
): Promise<ReplyOf<typeof contract.resolveDifference>> {
  return api<typeof contract.resolveDifference>(
    "POST /admin/api/reconciliation/differences/:id/resolve",
    { params: { id }, body },
  );
}

export function reconcile(
  body: BodyOf<typeof contract.reconcile>,
): Promise<ReplyOf<typeof contract.reconcile>> {
  return api<typeof contract.reconcile>("POST /admin/api/reconciliation", { body });
}

export function useReconciliations(): UseQueryResult<ReplyOf<typeof contract.listReconciliations>> {
  return useQuery({
    queryKey: ["payments", "reconciliations"],
    queryFn: () => api<typeof contract.listReconciliations>("GET /admin/api/reconciliation"),
  });
}
