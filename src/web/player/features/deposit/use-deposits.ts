import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
} from "@tanstack/react-query";
import { useRef } from "react";
import type { Deposit, listDepositMethods, readDeposit, startDeposit } from "#contract/deposits";
import type { ReplyOf } from "#contract/endpoint";
import { api } from "#shared/api.ts";
import { newRetryKey } from "#shared/retry-key.ts";

export type DepositMethod = ReplyOf<typeof listDepositMethods>["list"][number];

const POLL_EVERY = 3_000;

export function useDepositMethods(): UseQueryResult<DepositMethod[]> {
  return useQuery({
    queryKey: ["deposit-methods"],
    queryFn: async () =>
      (await api<typeof listDepositMethods>("GET /wps/relay/deposits/methods")).list,
  });
}

export function useDeposit(id: string): UseQueryResult<Deposit> {
  return useQuery({
    queryKey: ["wallet", "deposit", id],
    queryFn: () => api<typeof readDeposit>("GET /wps/relay/deposits/:id", { params: { id } }),
    refetchInterval: ({ state }) => state.data?.status === "pending" && POLL_EVERY,
  });
}

/** Trying the same deposit again after a lost reply reuses its key, so it cannot open two. */
export function useStartDeposit(): UseMutationResult<
  Deposit,
  Error,
  { method: string; amount: string }
> {
  const attempt = useRef(newRetryKey());
  return useMutation({
    mutationFn(body) {
      const retryKey = `${attempt.current} ${body.method} ${body.amount}`;
      return api<typeof startDeposit>("POST /wps/relay/deposits", { body, retryKey });
    },
    onSuccess() {
      attempt.current = newRetryKey();
    },
  });
}
