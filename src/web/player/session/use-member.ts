import { queryOptions, type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { ReplyOf } from "#contract/endpoint";
import type { readMemberInfo } from "#contract/member";
import type { readWallet } from "#contract/wallet";
import { api } from "#shared/api.ts";
import { useSession } from "./session-store.ts";

export const WALLET_TOPIC = "wallet";

export const MEMBER_TOPIC = "member";

export type Member = ReplyOf<typeof readMemberInfo>;

export const walletQuery = queryOptions({
  queryKey: [WALLET_TOPIC],
  queryFn: () => api<typeof readWallet>("GET /wps/wallets/gcs"),
  staleTime: 2_000,
});

export const memberQuery = queryOptions({
  queryKey: [MEMBER_TOPIC, "info"],
  queryFn: () => api<typeof readMemberInfo>("GET /wps/member/info"),
});

export function useWallet(): UseQueryResult<ReplyOf<typeof readWallet>> {
  return useQuery({ ...walletQuery, enabled: useSession() !== null });
}

export function useMember(): UseQueryResult<Member> {
  return useQuery({ ...memberQuery, enabled: useSession() !== null });
}
