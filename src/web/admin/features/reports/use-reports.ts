import type { UseInfiniteQueryResult, UseQueryResult } from "@tanstack/react-query";
import { useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/admin/reports";
import type { BodyOf, QueryOf, ReplyOf } from "#contract/endpoint";
import { api } from "#shared/api.ts";
import { usePagedList } from "../../ui/use-paged-list.ts";

export const TOTAL_KEY = "";

type PlayQuery = QueryOf<typeof contract.readPlayReport>;

/** The first row is the total. */
export function usePlayReport(
  period: Omit<PlayQuery, "by">,
  by: PlayQuery["by"],
): UseInfiniteQueryResult<contract.PlayRow[]> {
  return usePagedList(["reports", by, period], async (cursor) => {
    const page = await api<typeof contract.readPlayReport>("GET /admin/api/reports/play", {
      query: { ...period, by, cursor },
    });
    const startsWithTotal = !cursor && page.list.length > 0;
    return startsWithTotal
      ? { ...page, list: [{ ...page.total, key: TOTAL_KEY, name: "Total" }, ...page.list] }
      : page;
  });
}

export function saveRates(
  body: BodyOf<typeof contract.saveRates>,
): Promise<ReplyOf<typeof contract.saveRates>> {
  return api<typeof contract.saveRates>("PUT /admin/api/reports/rates", { body });
}

export function useStatement(
  month: QueryOf<typeof contract.readStatement>["month"],
): UseQueryResult<ReplyOf<typeof contract.readStatement>> {
  return useQuery({
    queryKey: ["reports", "statement", month],
    queryFn: () =>
      api<typeof contract.readStatement>("GET /admin/api/reports/statement", { query: { month } }),
  });
}

export function useTrialBalance(
  period: QueryOf<typeof contract.readTrialBalance>,
): UseQueryResult<ReplyOf<typeof contract.readTrialBalance>> {
  return useQuery({
    queryKey: ["reports", "trial-balance", period],
    queryFn: () =>
      api<typeof contract.readTrialBalance>("GET /admin/api/reports/trial-balance", {
        query: period,
      }),
  });
}

export function signMonth(
  body: BodyOf<typeof contract.signMonth>,
): Promise<ReplyOf<typeof contract.signMonth>> {
  return api<typeof contract.signMonth>("POST /admin/api/reports/statement/sign", { body });
}

export function discardSignature(
  body: BodyOf<typeof contract.discardSignature>,
): Promise<ReplyOf<typeof contract.discardSignature>> {
  return api<typeof contract.discardSignature>("POST /admin/api/reports/statement/discard", {
    body,
  });
}

export function useWithholdings(
  period: contract.Period,
): UseInfiniteQueryResult<contract.WithholdingRow[]> {
  return usePagedList(["reports", "withholding", period], (cursor) =>
    api<typeof contract.listWithholdings>("GET /admin/api/reports/withholding", {
      query: { ...period, cursor },
    }),
  );
}
