import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import type { BetFilters, listRounds, RoundSummary } from "#contract/bet-history";
import type { QueryOf, ReplyOf } from "#contract/endpoint";
import type * as contract from "#contract/records";
import type * as vendorsContract from "#contract/vendors";
import type { Withdrawal } from "#contract/withdrawals";
import { api } from "#shared/api.ts";
import { type ListPage, usePages } from "#shared/use-pages.ts";
import { useFilters } from "./use-filters.ts";

export type RecordKind = "bets" | "deposits" | "withdrawals" | "transactions" | "profit";

function useRecords<Item>(
  kind: RecordKind,
  readPage: (query: BetFilters & { cursor: string }) => Promise<ListPage<Item>>,
): UseInfiniteQueryResult<Item[]> {
  const [{ from, to, gameId, result }] = useFilters();
  const filters = { from, to, gameId, result } as BetFilters;
  return usePages(
    ["wallet", "records", kind, filters],
    (cursor) => readPage({ ...filters, cursor }),
    { gcTime: 0 },
  );
}

export function useRounds(): UseInfiniteQueryResult<RoundSummary[]> {
  return useRecords("bets", (query) =>
    api<typeof listRounds>("GET /wps/member/records/bets", { query }),
  );
}

export function useDeposits(): UseInfiniteQueryResult<contract.DepositRecord[]> {
  return useRecords("deposits", (query) =>
    api<typeof contract.listDeposits>("GET /wps/member/records/deposits", { query }),
  );
}

export function useWithdrawals(): UseInfiniteQueryResult<Withdrawal[]> {
  return useRecords("withdrawals", (query) =>
    api<typeof contract.listWithdrawals>("GET /wps/member/records/withdrawals", { query }),
  );
}

export function useTransactions(): UseInfiniteQueryResult<contract.Transaction[]> {
  return useRecords("transactions", (query) =>
    api<typeof contract.listTransactions>("GET /wps/member/records/transactions", { query }),
  );
}

/** Each day carries the whole period's total. */
export function useProfit(): UseInfiniteQueryResult<
  (contract.PlayedDay & { total: contract.PlayTotals })[]
> {
  return useRecords("profit", async (query) => {
    const page = await api<typeof contract.listProfit>("GET /wps/member/records/profit", { query });
    return { ...page, list: page.list.map((day) => ({ ...day, total: page.total })) };
  });
}

export function readVendorRound(
  query: QueryOf<typeof vendorsContract.readVendorRound>,
): Promise<ReplyOf<typeof vendorsContract.readVendorRound>> {
  return api<typeof vendorsContract.readVendorRound>("GET /wps/game/vendorRound", { query });
}
