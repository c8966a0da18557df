import type { UseQueryResult } from "@tanstack/react-query";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/admin/payment-setup";
import type { BodyOf, QueryOf, ReplyOf } from "#contract/endpoint";
import { api } from "#shared/api.ts";

export function saveMethod(
  body: BodyOf<typeof contract.saveMethod>,
): Promise<ReplyOf<typeof contract.saveMethod>> {
  return api<typeof contract.saveMethod>("PUT /admin/api/payment-methods", { body });
}

export function useMethods(): UseQueryResult<ReplyOf<typeof contract.listMethods>> {
  return useQuery({
    queryKey: ["payments", "methods"],
    queryFn: () => api<typeof contract.listMethods>("GET /admin/api/payment-methods"),
  });
}

export function usePaymentsReport(
  query: QueryOf<typeof contract.readPaymentsReport>,
): UseQueryResult<ReplyOf<typeof contract.readPaymentsReport>> {
  return useQuery({
    queryKey: ["payments", "report", query],
    queryFn: () =>
      api<typeof contract.readPaymentsReport>("GET /admin/api/reports/payments", { query }),
    placeholderData: keepPreviousData,
  });
}
