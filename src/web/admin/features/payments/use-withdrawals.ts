import type { UseQueryResult } from "@tanstack/react-query";
import { useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/admin/payments";
import type { BodyOf, QueryOf, ReplyOf } from "#contract/endpoint";
import { api } from "#shared/api.ts";
import { sendMoneyCall } from "#shared/money-call.ts";

export function workOnWithdrawal(
  id: string,
  body: BodyOf<typeof contract.workOnWithdrawal>,
): Promise<ReplyOf<typeof contract.workOnWithdrawal>> {
  return sendMoneyCall<typeof contract.workOnWithdrawal>(
    "POST /admin/api/withdrawals/:id/actions",
    { params: { id }, body },
    { intent: `${body.action} withdrawal ${id}` },
  );
}

export function checkWithdrawal(id: string): Promise<ReplyOf<typeof contract.checkWithdrawal>> {
  return api<typeof contract.checkWithdrawal>("POST /admin/api/withdrawals/:id/check", {
    params: { id },
  });
}

export function listWithdrawals(
  query: QueryOf<typeof contract.listWithdrawals>,
): Promise<ReplyOf<typeof contract.listWithdrawals>> {
  return api<typeof contract.listWithdrawals>("GET /admin/api/withdrawals", { query });
}

export function useWithdrawal(id: string): UseQueryResult<ReplyOf<typeof contract.readWithdrawal>> {
  return useQuery({
    queryKey: ["payments", "withdrawal", id],
    queryFn: () =>
      api<typeof contract.readWithdrawal>("GET /admin/api/withdrawals/:id", { params: { id } }),
  });
}

export function listApprovable(): Promise<ReplyOf<typeof contract.listApprovable>> {
  return api<typeof contract.listApprovable>("GET /admin/api/withdrawal-approvals");
}

export function approveWithdrawals(
  ids: string[],
): Promise<ReplyOf<typeof contract.approveWithdrawals>> {
  return sendMoneyCall<typeof contract.approveWithdrawals>("POST /admin/api/withdrawal-approvals", {
    body: { ids },
  });
}
