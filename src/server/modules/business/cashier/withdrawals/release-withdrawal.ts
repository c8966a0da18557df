import { sql } from "kysely";
import type { listRestrictedWithdrawals } from "#contract/admin/protection";
import type { ReplyOf } from "#contract/endpoint";
import { toDecimal } from "#maths/money";
import type { Author } from "#modules/base/audit";
import { underWalletLock } from "#modules/base/ledger";
import { newestFirst, type Paging, toPage } from "#platform/database/pages";
import { announce } from "#platform/http/live-streams";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { recordWork } from "../desk.ts";
import { refuse } from "../refusals.ts";
import { announcePayment, findWithdrawal } from "../store.ts";

/** A condition on `withdrawals`: those of players who match the restricted list, until they are released. */
export const waitsForCompliance = sql<boolean>`(
  withdrawals.status in ('requested', 'escalated', 'approved') and released_by is null
  and exists (select from safeguards where safeguards.member_id = withdrawals.member_id and is_restricted))`;

export async function listWithCompliance(
  { db }: Platform,
  paging: Paging,
): Promise<ReplyOf<typeof listRestrictedWithdrawals>> {
  const rows = await db
    .selectFrom("withdrawals")
    .innerJoin("members", "members.id", "withdrawals.memberId")
    .selectAll("withdrawals")
    .select(["members.publicId as playerId", "username"])
    .where(waitsForCompliance)
    .$call(newestFirst(paging, "withdrawals.id"))
    .execute();
  return toPage(
    rows,
    paging.limit,
    ({ publicId, playerId, username, amount, destination, createdAt }) => ({
      id: publicId,
      player: { id: playerId, username },
      amount: toDecimal(amount),
      destination,
      createdAt: createdAt.toISOString(),
    }),
  );
}

/** It then goes on as any other withdrawal. */
export async function releaseWithdrawal(
  platform: Platform,
  author: Author,
  id: string,
  reason: string,
): Promise<null | Refusal> {
  const found = await findWithdrawal(platform.db, id);
  if (!found) return refuse("withdrawal_not_found");

  return underWalletLock(platform, found.memberId, async (books) => {
    const released = await books.tx
      .updateTable("withdrawals")
      .set({ releasedBy: author.username })
      .where("id", "=", found.id)
      .where(waitsForCompliance)
      .returningAll()
      .executeTakeFirst();
    if (!released) return refuse("withdrawal_not_with_compliance");
    await recordWork(books, author, { action: "withdrawal.compliance-release", reason }, [
      released,
      released,
    ]);
    await announcePayment(platform, books.tx, found.memberId);
    await announce(platform, books.tx, "staff", "restricted");
    return null;
  });
}
