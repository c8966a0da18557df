import type { UseInfiniteQueryResult, UseQueryResult } from "@tanstack/react-query";
import { useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/admin/support";
import type { BodyOf, QueryOf, ReplyOf, RowsOf } from "#contract/endpoint";
import { api } from "#shared/api.ts";
import { usePagedList } from "../../ui/use-paged-list.ts";

export const CASES_TOPIC = "cases";

export function useCase(caseNumber: string): UseQueryResult<ReplyOf<typeof contract.readCase>> {
  return useQuery({
    queryKey: [CASES_TOPIC, caseNumber],
    queryFn: () =>
      api<typeof contract.readCase>("GET /admin/api/cases/:caseNumber", { params: { caseNumber } }),
  });
}

export function changeCase(
  caseNumber: string,
  body: BodyOf<typeof contract.changeCase>,
): Promise<ReplyOf<typeof contract.changeCase>> {
  return api<typeof contract.changeCase>("PUT /admin/api/cases/:caseNumber", {
    params: { caseNumber },
    body,
  });
}

export function writeOnCase(
  caseNumber: string,
  body: BodyOf<typeof contract.writeOnCase>,
): Promise<ReplyOf<typeof contract.writeOnCase>> {
  return api<typeof contract.writeOnCase>("POST /admin/api/cases/:caseNumber/messages", {
    params: { caseNumber },
    body,
  });
}

export function useCases(
  query: QueryOf<typeof contract.listCases>,
): UseInfiniteQueryResult<RowsOf<typeof contract.listCases>> {
  return usePagedList([CASES_TOPIC, query], (cursor) =>
    api<typeof contract.listCases>("GET /admin/api/cases", { query: { ...query, cursor } }),
  );
}

export function revealRecoveryRequest(
  caseNumber: string,
): Promise<ReplyOf<typeof contract.revealRecoveryRequest>> {
  return api<typeof contract.revealRecoveryRequest>("POST /admin/api/cases/:caseNumber/reveal", {
    params: { caseNumber },
  });
}

export function checkIdentity(
  caseNumber: string,
  body: BodyOf<typeof contract.checkIdentity>,
): Promise<ReplyOf<typeof contract.checkIdentity>> {
  return api<typeof contract.checkIdentity>("POST /admin/api/cases/:caseNumber/identity-check", {
    params: { caseNumber },
    body,
  });
}

export function replacePhone(
  caseNumber: string,
  body: BodyOf<typeof contract.replacePhone>,
): Promise<ReplyOf<typeof contract.replacePhone>> {
  return api<typeof contract.replacePhone>("POST /admin/api/cases/:caseNumber/phone", {
    params: { caseNumber },
    body,
  });
}

export function resetPassword(
  caseNumber: string,
  body: BodyOf<typeof contract.resetPassword>,
): Promise<ReplyOf<typeof contract.resetPassword>> {
  return api<typeof contract.resetPassword>("POST /admin/api/cases/:caseNumber/password", {
    params: { caseNumber },
    body,
  });
}
