import type { Insertable } from "kysely";
import type { Difference } from "#contract/admin/payment-setup";
import { toDecimal } from "#maths/money";
import { type Author, recordChange } from "#modules/base/audit";
import { newestFirst, type Page, type Paging, toPage } from "#platform/database/pages";
import { inTransaction, type Sql, type Tables } from "#platform/database/sql";
import { announce } from "#platform/http/live-streams";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";

export type NewDifference = Omit<Insertable<Tables["paymentDifferences"]>, "foundAt">;

/** One that is found again is not listed again. */
export async function recordDifference(
  platform: Platform,
  difference: NewDifference,
): Promise<undefined> {
  const { db, clock } = platform;
  await db
    .insertInto("paymentDifferences")
    .values({ ...difference, foundAt: clock.now() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await announce(platform, db, "staff", "payments");
  return undefined;
}

export async function listDifferences(
  db: Sql,
  { status, cursor, limit }: Paging & { status: "open" | "resolved" },
): Promise<Page<Difference>> {
  const rows = await db
    .selectFrom("paymentDifferences")
    .selectAll()
    .where("resolvedBy", status === "open" ? "is" : "is not", null)
    .$call(newestFirst({ cursor, limit }))
    .execute();
  return toPage(rows, limit, (row) => ({
    ...row,
    id: String(row.id),
    ours: row.ours === null ? null : toDecimal(row.ours),
    theirs: row.theirs === null ? null : toDecimal(row.theirs),
    foundAt: row.foundAt.toISOString(),
  }));
}

export function resolveDifference(
  db: Sql,
  author: Author,
  id: bigint,
  reason: string,
): Promise<null | Refusal> {
  return inTransaction(db, async (tx) => {
    const resolved = await tx
      .updateTable("paymentDifferences")
      .set({ resolvedBy: author.username, resolution: reason })
      .where("id", "=", id)
      .where("resolvedBy", "is", null)
      .returning("reference")
      .executeTakeFirst();
    if (!resolved) return refuse("difference_not_open");
    await recordChange(tx, author, {
      action: "difference.resolve",
      subject: `payment:${resolved.reference}`,
      reason,
    });
    return null;
  });
}
