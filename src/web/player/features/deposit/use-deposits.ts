import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import type * as contract from "#contract/deposits";
import type { ReplyOf } from "#contract/endpoint";
import { useSession } from "#player/session/session-store.ts";
import { useWalletRefresh } from "#player/session/use-wallet-refresh.ts";
import { shrinkPhoto } from "#player/ui/shrink-photo.ts";
import { toast } from "#player/ui/toast-store.ts";
import { api } from "#shared/api.ts";
import { sendMoneyCall } from "#shared/money-call.ts";

type Deposit = contract.Deposit;
export type OwnDeposit = ReplyOf<typeof contract.readDeposit>;
export type DepositOptions = ReplyOf<typeof contract.listDepositMethods>;

const POLL_EVERY = 3_000;

export function pageOf({ id }: Deposit): string {
  return `/m/voucherCenter?deposit=${id}`;
}

export function useDepositOptions(): UseQueryResult<DepositOptions> {
  return useQuery({
    queryKey: ["wallet", "deposit-options"],
    queryFn: () => api<typeof contract.listDepositMethods>("GET /wps/relay/deposits/methods"),
    gcTime: 0,
  });
}

export function useDeposit(id: string): UseQueryResult<OwnDeposit> {
  return useQuery({
    queryKey: ["wallet", "deposit", id],
    queryFn: () =>
      api<typeof contract.readDeposit>("GET /wps/relay/deposits/:id", { params: { id } }),
    refetchInterval: ({ state }) => state.data?.status === "pending" && POLL_EVERY,
    enabled: useSession() !== null,
  });
}

export function useDepositStatus(id: string): UseQueryResult<{ status: contract.DepositStatus }> {
  return useQuery({
    queryKey: ["wallet", "deposit-status", id],
    queryFn: () =>
      api<typeof contract.readDepositStatus>("GET /wps/relay/deposits/:id/status", {
        params: { id },
      }),
    refetchInterval: ({ state }) => state.data?.status === "pending" && POLL_EVERY,
  });
}

export function useStartDeposit(): (body: { method: string; amount: string }) => Promise<Deposit> {
  const refreshAfter = useWalletRefresh();
  return (body) =>
    refreshAfter(sendMoneyCall<typeof contract.startDeposit>("POST /wps/relay/deposits", { body }));
}

export function useRedeemVoucher(): (code: string) => Promise<Deposit> {
  const refreshAfter = useWalletRefresh();
  return (code) =>
    refreshAfter(
      sendMoneyCall<typeof contract.redeemVoucher>("POST /wps/relay/vouchers", { body: { code } }),
    );
}

function useRefresh(): () => Promise<void> {
  const queryClient = useQueryClient();
  return () => queryClient.invalidateQueries({ queryKey: ["wallet"] });
}

export function useCancelDeposit(id: string): UseMutationResult<Deposit, Error, void> {
  return useMutation({
    mutationFn: () =>
      api<typeof contract.cancelDeposit>("POST /wps/relay/deposits/:id/cancel", { params: { id } }),
    onSuccess: useRefresh(),
    onError: (error) => toast.error(error),
  });
}

export function useUploadReceipt(id: string): UseMutationResult<null, Error, File> {
  return useMutation({
    mutationFn: async (file) =>
      api<typeof contract.uploadReceipt>("PUT /wps/relay/deposits/:id/receipt", {
        params: { id },
        body: (await shrinkPhoto(file)).file,
      }),
  });
}

export function useSubmitTransfer(id: string): (reference: string) => Promise<void> {
  const refresh = useRefresh();
  return (reference) =>
    api<typeof contract.submitTransfer>("POST /wps/relay/deposits/:id/transfer", {
      params: { id },
      body: { reference },
    }).then(refresh);
}
