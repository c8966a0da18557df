import type { ReplyOf } from "#contract/endpoint";
import type * as contract from "#contract/records";
import { presentWithdrawal } from "#modules/cashier";
import { toPage } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { before, during, type Paging } from "./periods.ts";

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
    .where(before("id", query.cursor))
    .orderBy("id", "desc")
    .limit(query.limit + 1)
    .execute();
  return toPage(withdrawals, query.limit, (row) => presentWithdrawal(platform, row));
}
