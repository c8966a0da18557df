import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
} from "@tanstack/react-query";
import type { ReplyOf } from "#contract/endpoint";
import type {
  declineSandboxPayment,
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

/** Pays or declines, then leaves for the site by a full page load, as a real provider's page does. */
export function useFinishPayment(id: string): UseMutationResult<Payment, Error, "pay" | "decline"> {
  type Finish = typeof paySandboxPayment | typeof declineSandboxPayment;
  return useMutation({
    mutationFn: (choice) => api<Finish>(`POST /sandbox/payments/:id/${choice}`, { params: { id } }),
    onSuccess: ({ returnPath }) => location.replace(returnPath),
    onError: (error) => toast.error(error),
  });
}
