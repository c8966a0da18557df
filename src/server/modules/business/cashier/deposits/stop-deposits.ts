import type { Books } from "#modules/base/ledger";
import type { Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { refuse } from "../refusals.ts";
import { DEPOSITS_FOR_STAFF } from "../rules.ts";
import { moveDeposit } from "./move-deposit.ts";

/** Whoever may no longer play is not left with a page that invites payment. */
export async function cancelUnpaidDeposits(
  platform: Platform,
  books: Books,
  memberId: bigint,
): Promise<void> {
  const unpaid = await books.tx
    .selectFrom("deposits")
    .selectAll()
    .where("memberId", "=", memberId)
    .where("status", "=", "pending")
    .forUpdate()
    .execute();
  for (const deposit of unpaid) await moveDeposit(platform, books, deposit, "cancel");
}

/** Money that staff are still checking would be left where its owner cannot see it. */
export async function checkNoDepositWithStaff(
  db: Sql,
  memberId: bigint,
): Promise<Refusal | undefined> {
  const open = await db
    .selectFrom("deposits")
    .selectAll()
    .where("memberId", "=", memberId)
    .where("status", "in", DEPOSITS_FOR_STAFF)
    .executeTakeFirst();
  if (!open) return undefined;
  const link = `/m/voucherCenter?deposit=${open.publicId}`;
  return refuse("close_with_transfer_open", { amount: open.amount, name: open.methodName }).with({
    link,
  });
}
