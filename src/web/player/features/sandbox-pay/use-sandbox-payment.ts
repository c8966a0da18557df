import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import type { ReplyOf } from "#contract/endpoint";
import type {
  declineSandboxPayment,
  expireSandboxPayment,
  paySandboxPayment,
  readSandboxPayment,
} from "#contract/sandbox-payments";
import { toast } from "#player/ui/toast-store.ts";
import { api } from "#shared/api.ts";

export type Payment = ReplyOf<typeof readSandboxPayment>;

export function useSandboxPayment(id: string): UseQueryResult<Payment> {
  return useQuery({
    queryKey: ["sandbox-payment", id],
    queryFn: () => api<typeof readSandboxPayment>("GET /sandbox/payments/:id", { params: { id } }),
  });
}

/**
 * Leaves for the site by a full page load, as a real provider's page does.
 * An expired payment stays on the screen, to be paid late.
 */
export function useFinishPayment(
  id: string,
): UseMutationResult<Payment, Error, "pay" | "decline" | "expire"> {
  type Finish =
    typeof paySandboxPayment | typeof declineSandboxPayment | typeof expireSandboxPayment;
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (choice) => api<Finish>(`POST /sandbox/payments/:id/${choice}`, { params: { id } }),
    onSuccess(payment) {
      if (payment.status === "expired") queryClient.setQueryData(["sandbox-payment", id], payment);
      else location.replace(payment.returnPath);
    },
    onError: (error) => toast.error(error),
  });
}
