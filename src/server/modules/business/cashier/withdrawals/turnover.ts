import { atLeastZero, type Money, money, toDecimal, ZERO } from "#maths/money";
import { type Author, recordChange } from "#modules/base/audit";
import { type Books, underWalletLock } from "#modules/base/ledger";
import { cashStakedAfter, lastFinishedRoundId } from "#modules/betting/wagers";
import type { Member } from "#modules/people/members";
import { readBreak } from "#modules/people/protection";
import type { Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { announcePayment } from "../store.ts";

async function unstaked(db: Sql, memberId: bigint): Promise<Money> {
  const condition = await db
    .selectFrom("turnoverConditions")
    .selectAll()
    .where("memberId", "=", memberId)
    .executeTakeFirst();
  if (!condition) return ZERO;
  const staked = await cashStakedAfter(db, memberId, condition.afterRoundId);
  return atLeastZero(condition.required - staked);
}

/** How much of a member's deposits must still be staked once. Nobody on a break is asked to play. */
export async function turnoverLeft(db: Sql, memberId: bigint, now: Date): Promise<Money> {
  return (await readBreak(db, memberId, now)) ? ZERO : unstaked(db, memberId);
}

/** Counting starts afresh at each deposit, so stakes made earlier never cover a later one. */
export async function requireTurnover(
  { tx }: Books,
  memberId: bigint,
  amount: Money,
): Promise<void> {
  const left = await unstaked(tx, memberId);
  const afterRoundId = await lastFinishedRoundId(tx, memberId);
  const countedAlready = await cashStakedAfter(tx, memberId, afterRoundId);
  const condition = { afterRoundId, required: money(left + amount + countedAlready) };
  await tx
    .insertInto("turnoverConditions")
    .values({ memberId, ...condition })
    .onConflict((conflict) => conflict.column("memberId").doUpdateSet(condition))
    .execute();
}

export function waiveTurnover(
  platform: Platform,
  author: Author,
  { id, username }: Pick<Member, "id" | "username">,
  reason: string,
): Promise<null> {
  return underWalletLock(platform, id, async ({ tx }) => {
    const before = { left: toDecimal(await unstaked(tx, id)) };
    await tx.deleteFrom("turnoverConditions").where("memberId", "=", id).execute();
    await recordChange(tx, author, {
      action: "turnover.waive",
      subject: `player:${username}`,
      before,
      reason,
    });
    await announcePayment(platform, tx, id);
    return null;
  });
}
