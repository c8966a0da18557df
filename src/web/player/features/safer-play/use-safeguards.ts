import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { BodyOf, QueryOf, ReplyOf } from "#contract/endpoint";
import type * as contract from "#contract/protection";
import { api } from "#shared/api.ts";

export function startTimeOut(
  body: BodyOf<typeof contract.startTimeOut>,
): Promise<ReplyOf<typeof contract.startTimeOut>> {
  return api<typeof contract.startTimeOut>("POST /wps/member/timeout", { body });
}

export function startExclusion(
  body: BodyOf<typeof contract.startExclusion>,
): Promise<ReplyOf<typeof contract.startExclusion>> {
  return api<typeof contract.startExclusion>("POST /wps/member/exclusion", { body });
}

export function closeAccount(
  body: BodyOf<typeof contract.closeAccount>,
): Promise<ReplyOf<typeof contract.closeAccount>> {
  return api<typeof contract.closeAccount>("POST /wps/member/close", { body });
}

export function setLimit(
  body: BodyOf<typeof contract.setLimit>,
): Promise<ReplyOf<typeof contract.setLimit>> {
  return api<typeof contract.setLimit>("PUT /wps/member/limits", { body });
}

export function answerRaise(
  body: BodyOf<typeof contract.answerRaise>,
): Promise<ReplyOf<typeof contract.answerRaise>> {
  return api<typeof contract.answerRaise>("POST /wps/member/limits/raise", { body });
}

export type Preferences = BodyOf<typeof contract.savePreferences>;

export function savePreferences(
  body: Preferences,
): Promise<ReplyOf<typeof contract.savePreferences>> {
  return api<typeof contract.savePreferences>("PUT /wps/member/saferPlay", { body });
}

export function useStatement(
  days: QueryOf<typeof contract.readStatement>["days"],
): UseQueryResult<ReplyOf<typeof contract.readStatement>> {
  return useQuery({
    queryKey: ["member", "statement", days],
    queryFn: () =>
      api<typeof contract.readStatement>("GET /wps/member/statement", { query: { days } }),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
}
