import type { ReplyOf } from "#contract/endpoint";
import type * as contract from "#contract/records";
import { toDecimal } from "#maths/money";
import { newestFirst, type Paging, toPage } from "#platform/database/pages";
import type { Platform } from "#platform/platform";
import { during } from "./periods.ts";

export async function listDeposits(
  { db, config }: Platform,
  memberId: bigint,
  query: contract.Period & Paging,
): Promise<ReplyOf<typeof contract.listDeposits>> {
  const deposits = await db
    .selectFrom("deposits")
    .select(["id", "publicId", "method", "methodName", "amount", "fee", "status", "createdAt"])
    .where("memberId", "=", memberId)
    .where(during("createdAt", query, config.timeZone))
    .$call(newestFirst(query))
    .execute();
  return toPage(deposits, query.limit, (deposit) => ({
    ...deposit,
    id: deposit.publicId,
    amount: toDecimal(deposit.amount),
    fee: toDecimal(deposit.fee),
    createdAt: deposit.createdAt.toISOString(),
  }));
}
