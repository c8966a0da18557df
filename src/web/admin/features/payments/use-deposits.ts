import type { UseQueryResult } from "@tanstack/react-query";
import { useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/admin/payments";
import type { BodyOf, QueryOf, ReplyOf } from "#contract/endpoint";
import { api } from "#shared/api.ts";
import { sendMoneyCall } from "#shared/money-call.ts";

export const PAYMENTS_TOPIC = "payments";

export function workOnDeposit(
  id: string,
  body: BodyOf<typeof contract.workOnDeposit>,
): Promise<ReplyOf<typeof contract.workOnDeposit>> {
  return sendMoneyCall<typeof contract.workOnDeposit>(
    "POST /admin/api/deposits/:id/actions",
    {
      params: { id },
      body,
    },
    { intent: `${body.action} deposit ${id}` },
  );
}

export function checkDeposit(id: string): Promise<ReplyOf<typeof contract.checkDeposit>> {
  return api<typeof contract.checkDeposit>("POST /admin/api/deposits/:id/check", {
    params: { id },
  });
}

export function listDeposits(
  query: QueryOf<typeof contract.listDeposits>,
): Promise<ReplyOf<typeof contract.listDeposits>> {
  return api<typeof contract.listDeposits>("GET /admin/api/deposits", { query });
}

export function useDeposit(id: string): UseQueryResult<ReplyOf<typeof contract.readDeposit>> {
  return useQuery({
    queryKey: [PAYMENTS_TOPIC, "deposit", id],
    queryFn: () =>
      api<typeof contract.readDeposit>("GET /admin/api/deposits/:id", { params: { id } }),
  });
}
