import {
  keepPreviousData,
  type UseInfiniteQueryResult,
  type UseQueryResult,
  useQuery,
} from "@tanstack/react-query";
import type * as contract from "#contract/admin/rounds";
import type { BodyOf, QueryOf, ReplyOf, RowsOf } from "#contract/endpoint";
import { api } from "#shared/api.ts";
import { usePagedList } from "../../ui/use-paged-list.ts";

export function useAggregators(): UseQueryResult<ReplyOf<typeof contract.listAggregators>> {
  return useQuery({
    queryKey: ["aggregators"],
    queryFn: () => api<typeof contract.listAggregators>("GET /admin/api/aggregators"),
  });
}

export function syncAggregator(name: string): Promise<ReplyOf<typeof contract.syncAggregator>> {
  return api<typeof contract.syncAggregator>("POST /admin/api/aggregators/:name/sync", {
    params: { name },
  });
}

export function useReturns(
  period: QueryOf<typeof contract.readReturns>,
): UseQueryResult<ReplyOf<typeof contract.readReturns>> {
  return useQuery({
    queryKey: ["returns", period],
    queryFn: () =>
      api<typeof contract.readReturns>("GET /admin/api/reports/returns", { query: period }),
    placeholderData: keepPreviousData,
  });
}

export function voidRound(
  id: string,
  body: BodyOf<typeof contract.voidRound>,
): Promise<ReplyOf<typeof contract.voidRound>> {
  return api<typeof contract.voidRound>("POST /admin/api/rounds/:id/void", {
    params: { id },
    body,
  });
}

export function closeAsLost(
  id: string,
  body: BodyOf<typeof contract.closeAsLost>,
): Promise<ReplyOf<typeof contract.closeAsLost>> {
  return api<typeof contract.closeAsLost>("POST /admin/api/rounds/:id/lost", {
    params: { id },
    body,
  });
}

export function useWaitingVoids(): UseInfiniteQueryResult<
  RowsOf<typeof contract.listWaitingVoids>
> {
  return usePagedList(["rounds", "voids"], (cursor) =>
    api<typeof contract.listWaitingVoids>("GET /admin/api/voids", { query: { cursor } }),
  );
}

export function decideVoid(
  id: string,
  body: BodyOf<typeof contract.decideVoid>,
): Promise<ReplyOf<typeof contract.decideVoid>> {
  return api<typeof contract.decideVoid>("POST /admin/api/voids/:id/decision", {
    params: { id },
    body,
  });
}

export function useRounds(
  query: QueryOf<typeof contract.searchRounds>,
): UseInfiniteQueryResult<RowsOf<typeof contract.searchRounds>> {
  return usePagedList(["rounds", query], (cursor) =>
    api<typeof contract.searchRounds>("GET /admin/api/rounds", { query: { ...query, cursor } }),
  );
}

export function readVendorRecord(id: string): Promise<ReplyOf<typeof contract.readVendorRecord>> {
  return api<typeof contract.readVendorRecord>("GET /admin/api/rounds/:id/vendor-record", {
    params: { id },
  });
}
