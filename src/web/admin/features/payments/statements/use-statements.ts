import { type UseInfiniteQueryResult, type UseQueryResult, useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/admin/bank-statements";
import type { ReplyOf } from "#contract/endpoint";
import { type ApiRequest, api } from "#shared/api.ts";
import { sendMoneyCall } from "#shared/money-call.ts";
import { usePagedList } from "../../../ui/use-paged-list.ts";

export function checkStatement(
  request: ApiRequest<typeof contract.checkStatement>,
): Promise<contract.StatementReport> {
  return api<typeof contract.checkStatement>(
    "POST /admin/api/bank-statements/import/check",
    request,
  );
}

export function importStatement(
  request: ApiRequest<typeof contract.importStatement>,
): Promise<contract.StatementReport> {
  return api<typeof contract.importStatement>("POST /admin/api/bank-statements/import", request);
}

export function useMatches(method: string): UseQueryResult<ReplyOf<typeof contract.listMatches>> {
  return useQuery({
    queryKey: ["payments", "matches", method],
    queryFn: () =>
      api<typeof contract.listMatches>("GET /admin/api/bank-statements/matches", {
        query: { method },
      }),
  });
}

export function creditMatches(ids: string[]): Promise<ReplyOf<typeof contract.creditMatches>> {
  return sendMoneyCall<typeof contract.creditMatches>("POST /admin/api/bank-statements/credits", {
    body: { ids },
  });
}

export function useLines(
  method: string,
  status: contract.LineQuery["status"],
): UseInfiniteQueryResult<contract.BankLine[]> {
  return usePagedList(["payments", "bank-lines", method, status], (cursor) =>
    api<typeof contract.listLines>("GET /admin/api/bank-statements/lines", {
      query: { method, status, cursor },
    }),
  );
}

export function resolveLine(id: string, body: { reason: string }): Promise<null> {
  return api<typeof contract.resolveLine>("POST /admin/api/bank-statements/lines/:id/resolve", {
    params: { id },
    body,
  });
}
