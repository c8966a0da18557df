import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import type * as contract from "#contract/admin/payment-setup";
import type { BodyOf, ReplyOf, RowsOf } from "#contract/endpoint";
import { api } from "#shared/api.ts";
import { sendMoneyCall } from "#shared/money-call.ts";
import { usePagedList } from "../../ui/use-paged-list.ts";

export function useVoucherBatches(): UseInfiniteQueryResult<
  RowsOf<typeof contract.listVoucherBatches>
> {
  return usePagedList(["payments", "vouchers"], (cursor) =>
    api<typeof contract.listVoucherBatches>("GET /admin/api/vouchers", { query: { cursor } }),
  );
}

export function decideVoucherBatch(
  id: string,
  body: BodyOf<typeof contract.decideVoucherBatch>,
): Promise<ReplyOf<typeof contract.decideVoucherBatch>> {
  return api<typeof contract.decideVoucherBatch>("POST /admin/api/vouchers/:id/decision", {
    params: { id },
    body,
  });
}

export function createVoucherBatch(
  body: BodyOf<typeof contract.createVoucherBatch>,
): Promise<ReplyOf<typeof contract.createVoucherBatch>> {
  return sendMoneyCall<typeof contract.createVoucherBatch>("POST /admin/api/vouchers", { body });
}
