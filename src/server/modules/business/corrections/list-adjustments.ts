import type * as contract from "#contract/admin/players";
import { toDecimal } from "#maths/money";
import { newestFirst, type Page, type Paging, toPage } from "#platform/database/pages";
import type { Sql } from "#platform/database/sql";

export async function listAdjustments(
  db: Sql,
  { status, ...paging }: Paging & { status?: contract.Adjustment["status"] },
): Promise<Page<contract.Adjustment>> {
  let query = db
    .selectFrom("adjustments")
    .innerJoin("members", "members.id", "adjustments.memberId")
    .selectAll("adjustments")
    .select(["publicId", "username"]);
  if (status) query = query.where("adjustments.status", "=", status);
  const rows = await query.$call(newestFirst(paging, "adjustments.id")).execute();
  return toPage(rows, paging.limit, (row) => ({
    ...row,
    id: String(row.id),
    player: { id: row.publicId, username: row.username },
    amount: toDecimal(row.amount),
    requestedAt: row.requestedAt.toISOString(),
  }));
}
