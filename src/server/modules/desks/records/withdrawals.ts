import type { ReplyOf } from "#contract/endpoint";
import type * as contract from "#contract/records";
import { presentWithdrawal } from "#modules/business/cashier";
import { newestFirst, type Paging, toPage } from "#platform/database/pages";
import type { Platform } from "#platform/platform";
import { during } from "./periods.ts";

export async function listWithdrawals(
  platform: Platform,
  memberId: bigint,
  query: contract.Period & Paging,
): Promise<ReplyOf<typeof contract.listWithdrawals>> {
  const withdrawals = await platform.db
    .selectFrom("withdrawals")
    .selectAll()
    .where("memberId", "=", memberId)
    .where(during("createdAt", query, platform.config.timeZone))
    .$call(newestFirst(query))
    .execute();
  return toPage(withdrawals, query.limit, (row) => presentWithdrawal(platform, row));
}
