import { type UseInfiniteQueryResult, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useSearchParams } from "wouter";
import type * as contract from "#contract/agents";
import type { ReplyOf } from "#contract/endpoint";
import { useWalletRefresh } from "#player/session/use-wallet-refresh.ts";
import { api } from "#shared/api.ts";
import { sendMoneyCall } from "#shared/money-call.ts";
import { usePages } from "./agent-queries.ts";

export type Overview = ReplyOf<typeof contract.readOverview>;
export type NewDownline = ReplyOf<typeof contract.createDownline>;
type View = Partial<Record<"from" | "to" | "under" | "username" | "side", string>>;

export function searchOf(view: View): URLSearchParams {
  return new URLSearchParams(Object.entries(view).filter(([, value]) => value));
}

/** The dates, the sub-agent and the search live in the URL. */
export function useView(): [View, (changes: View) => void] {
  const [query, setQuery] = useSearchParams();
  const view: View = Object.fromEntries(query);
  return [view, (changes) => setQuery(searchOf({ ...view, ...changes }), { replace: true })];
}

export function useOverview(): UseQueryResult<Overview> {
  const [{ from, to, under }] = useView();
  const query = { from, to, under };
  return useQuery({
    queryKey: ["agent", "overview", query],
    queryFn: () => api<typeof contract.readOverview>("GET /wps/agent/team/overview", { query }),
    staleTime: 0,
  });
}

export function useDownlines(): UseInfiniteQueryResult<contract.Downline[]> {
  const [{ from, to, under, username }] = useView();
  const query = { from, to, under, username };
  return usePages(["downlines", query], (cursor) =>
    api<typeof contract.listDownlines>("GET /wps/agent/downlines", { query: { ...query, cursor } }),
  );
}

export function useAffiliate(): UseQueryResult<ReplyOf<typeof contract.readAffiliate>> {
  return useQuery({
    queryKey: ["agent", "affiliate"],
    queryFn: () => api<typeof contract.readAffiliate>("GET /wps/agent/affiliate"),
  });
}

export function createDownline(username: string): Promise<NewDownline> {
  return api<typeof contract.createDownline>("POST /wps/agent/downline", { body: { username } });
}

export function promote(username: string): Promise<null> {
  return api<typeof contract.promoteDownline>("POST /wps/agent/downline/promote", {
    body: { username },
  });
}

export function saveRates(username: string, rates: contract.Rates): Promise<null> {
  const body = { username, rates };
  return api<typeof contract.updateDownlineRebates>("POST /wps/agent/updateDownlineRebates", {
    body,
  });
}

export function useTransfer(): (
  body: Record<"username" | "amount" | "paymentPassword", string>,
) => Promise<{ amount: string }> {
  const refreshAfter = useWalletRefresh();
  return (body) =>
    refreshAfter(
      sendMoneyCall<typeof contract.transferDownline>("POST /wps/agent/transferDownline", {
        body,
        encrypted: true,
      }),
    );
}
