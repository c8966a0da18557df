import { type UseInfiniteQueryResult, type UseQueryResult, useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/admin/protection";
import type { BodyOf, QueryOf, ReplyOf, RowsOf } from "#contract/endpoint";
import { type ApiRequest, api } from "#shared/api.ts";
import { usePagedList } from "../../ui/use-paged-list.ts";

export const RESTRICTED_TOPIC = "restricted";

export function checkRestrictedList(
  request: ApiRequest<typeof contract.checkRestrictedList>,
): Promise<ReplyOf<typeof contract.checkRestrictedList>> {
  return api<typeof contract.checkRestrictedList>(
    "POST /admin/api/restricted/import/check",
    request,
  );
}

export function importRestrictedList(
  request: ApiRequest<typeof contract.importRestrictedList>,
): Promise<ReplyOf<typeof contract.importRestrictedList>> {
  return api<typeof contract.importRestrictedList>("POST /admin/api/restricted/import", request);
}

export function useMatches(
  query: QueryOf<typeof contract.listMatches>,
): UseInfiniteQueryResult<RowsOf<typeof contract.listMatches>> {
  return usePagedList([RESTRICTED_TOPIC, query], (cursor) =>
    api<typeof contract.listMatches>("GET /admin/api/restricted/matches", {
      query: { ...query, cursor },
    }),
  );
}

export function useRestrictedList(
  list: contract.ScreeningList,
): UseQueryResult<ReplyOf<typeof contract.readRestrictedList>> {
  return useQuery({
    queryKey: [RESTRICTED_TOPIC, "list", list],
    queryFn: () =>
      api<typeof contract.readRestrictedList>("GET /admin/api/restricted", { query: { list } }),
  });
}

export function decideMatch(
  id: string,
  body: BodyOf<typeof contract.decideMatch>,
): Promise<ReplyOf<typeof contract.decideMatch>> {
  return api<typeof contract.decideMatch>("POST /admin/api/restricted/matches/:id", {
    params: { id },
    body,
  });
}

export function useWaitingWithdrawals(): UseInfiniteQueryResult<
  RowsOf<typeof contract.listRestrictedWithdrawals>
> {
  return usePagedList([RESTRICTED_TOPIC, "withdrawals"], (cursor) =>
    api<typeof contract.listRestrictedWithdrawals>("GET /admin/api/restricted/withdrawals", {
      query: { cursor },
    }),
  );
}

export function releaseWithdrawal(id: string, reason: string): Promise<null> {
  return api<typeof contract.releaseRestrictedWithdrawal>(
    "POST /admin/api/restricted/withdrawals/:id/release",
    { params: { id }, body: { reason } },
  );
}
