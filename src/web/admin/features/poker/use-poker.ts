import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/admin/poker";
import type { BodyOf, QueryOf, ReplyOf, RowsOf } from "#contract/endpoint";
import { api } from "#shared/api.ts";
import { usePagedList } from "../../ui/use-paged-list.ts";

const ASK_EVERY = 5_000;

export function useDeskTables(): UseQueryResult<contract.DeskTable[]> {
  return useQuery({
    queryKey: ["poker", "tables"],
    queryFn: () => api<typeof contract.listDeskTables>("GET /admin/api/poker/tables"),
    select: ({ list }) => list,
    refetchInterval: ASK_EVERY,
  });
}

export function saveTable(
  id: string,
  body: contract.TableTerms & { version: number },
): Promise<null> {
  return api<typeof contract.changePokerTable>("PUT /admin/api/poker/tables/:id", {
    params: { id },
    body,
  });
}

export function useDeskHand(id: string): UseQueryResult<ReplyOf<typeof contract.readDeskHand>> {
  return useQuery({
    queryKey: ["poker", "hand", id],
    queryFn: () =>
      api<typeof contract.readDeskHand>("GET /admin/api/poker/hands/:id", { params: { id } }),
  });
}

export function useDeskHands(
  filters: QueryOf<typeof contract.listDeskHands>,
): UseInfiniteQueryResult<RowsOf<typeof contract.listDeskHands>> {
  return usePagedList(["poker", "hands", filters], (cursor) =>
    api<typeof contract.listDeskHands>("GET /admin/api/poker/hands", {
      query: { ...filters, cursor },
    }),
  );
}

export function useRakeReport(
  period: QueryOf<typeof contract.readRakeReport>,
): UseQueryResult<ReplyOf<typeof contract.readRakeReport>> {
  return useQuery({
    queryKey: ["reports", "rake", period],
    queryFn: () =>
      api<typeof contract.readRakeReport>("GET /admin/api/reports/rake", { query: period }),
  });
}

export function addPokerTable(
  body: BodyOf<typeof contract.addPokerTable>,
): Promise<ReplyOf<typeof contract.addPokerTable>> {
  return api<typeof contract.addPokerTable>("POST /admin/api/poker/tables", { body });
}
