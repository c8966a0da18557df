import type { UseInfiniteQueryResult, UseQueryResult } from "@tanstack/react-query";
import { useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/admin/protection";
import type { BodyOf, QueryOf, ReplyOf, RowsOf } from "#contract/endpoint";
import type { ApiRequest } from "#shared/api.ts";
import { api } from "#shared/api.ts";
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

export function useRestrictedList(): UseQueryResult<ReplyOf<typeof contract.readRestrictedList>> {
  return useQuery({
    queryKey: [RESTRICTED_TOPIC, "list"],
    queryFn: () => api<typeof contract.readRestrictedList>("GET /admin/api/restricted"),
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
