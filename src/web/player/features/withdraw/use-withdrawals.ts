import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import type * as contract from "#contract/withdrawals";
import { useWalletRefresh } from "#player/session/use-wallet-refresh.ts";
import { toast } from "#player/ui/toast-store.ts";
import { api } from "#shared/api.ts";
import { sendMoneyCall } from "#shared/money-call.ts";

type Withdrawal = contract.Withdrawal;

export function pageOf({ id }: Withdrawal): string {
  return `/m/withdraw?withdrawal=${id}`;
}

export function useOverview(): UseQueryResult<contract.WithdrawalOverview> {
  return useQuery({
    queryKey: ["wallet", "withdraw"],
    queryFn: () => api<typeof contract.readWithdrawalOverview>("GET /wps/transaction/withdraw"),
    gcTime: 0,
  });
}

export function useWithdrawal(id: string): UseQueryResult<Withdrawal> {
  return useQuery({
    queryKey: ["wallet", "withdrawal", id],
    queryFn: () =>
      api<typeof contract.readWithdrawal>("GET /wps/transaction/withdraw/:id", { params: { id } }),
  });
}

export function useRequestWithdrawal(): (body: {
  accountId: string;
  amount: string;
  paymentPassword: string;
}) => Promise<Withdrawal> {
  const refreshAfter = useWalletRefresh();
  return (body) =>
    refreshAfter(
      sendMoneyCall<typeof contract.requestWithdrawal>("POST /wps/transaction/withdraw", {
        body,
        encrypted: true,
      }),
    );
}

export function useCancelWithdrawal(id: string): UseMutationResult<Withdrawal, Error, void> {
  const refreshAfter = useWalletRefresh();
  return useMutation({
    mutationFn: () =>
      refreshAfter(
        sendMoneyCall<typeof contract.cancelWithdrawal>(
          "POST /wps/transaction/withdraw/:id/cancel",
          {
            params: { id },
          },
        ),
      ),
  });
}

export function useSaveAccount(): (body: contract.NewPayoutAccount) => Promise<void> {
  const queryClient = useQueryClient();
  return async (body) => {
    await api<typeof contract.savePayoutAccount>("POST /wps/member/bankCard", {
      body,
      encrypted: true,
    });
    await queryClient.invalidateQueries({ queryKey: ["wallet"] });
  };
}

export function useRemoveAccount(): UseMutationResult<null, Error, string> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (id) =>
      api<typeof contract.removePayoutAccount>("DELETE /wps/member/bankCard/:id", {
        params: { id },
      }),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: ["wallet"] }),
    onError: (error) => toast.error(error),
  });
}
