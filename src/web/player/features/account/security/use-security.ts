import type { UseInfiniteQueryResult, UseQueryResult } from "@tanstack/react-query";
import { useQuery, useQueryClient } from "@tanstack/react-query";
import type { BodyOf, ReplyOf, RowsOf } from "#contract/endpoint";
import type * as contract from "#contract/security";
import { api } from "#shared/api.ts";
import { usePages } from "#shared/use-pages.ts";

const DEVICES = ["member", "devices"] as const;

export function useDevices(): UseQueryResult<ReplyOf<typeof contract.listDevices>> {
  return useQuery({
    queryKey: DEVICES,
    queryFn: () => api<typeof contract.listDevices>("GET /wps/member/devices"),
    gcTime: 0,
  });
}

export function endDevice(id: string): Promise<ReplyOf<typeof contract.endDevice>> {
  return api<typeof contract.endDevice>("DELETE /wps/member/devices/:id", { params: { id } });
}

export function useLogins(): UseInfiniteQueryResult<RowsOf<typeof contract.listLogins>> {
  return usePages(
    ["member", "logins"],
    (cursor) => api<typeof contract.listLogins>("GET /wps/member/logins", { query: { cursor } }),
    { gcTime: 0 },
  );
}

export function savePaymentPassword(
  body: BodyOf<typeof contract.savePaymentPassword>,
): Promise<ReplyOf<typeof contract.savePaymentPassword>> {
  return api<typeof contract.savePaymentPassword>("PUT /wps/member/paymentPassword", {
    body,
    encrypted: true,
  });
}

export function saveSecurityAnswers(
  body: BodyOf<typeof contract.saveSecurityAnswers>,
): Promise<ReplyOf<typeof contract.saveSecurityAnswers>> {
  return api<typeof contract.saveSecurityAnswers>("PUT /wps/member/securityQuestions", {
    body,
    encrypted: true,
  });
}

export function endAllDevices(): Promise<ReplyOf<typeof contract.endAllDevices>> {
  return api<typeof contract.endAllDevices>("DELETE /wps/member/devices");
}

export function useRefreshDevices(): () => Promise<void> {
  const queryClient = useQueryClient();
  return () => queryClient.invalidateQueries({ queryKey: DEVICES });
}
