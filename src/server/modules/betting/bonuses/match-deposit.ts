import { sql } from "kysely";
import type { Events } from "#contract/events";
import { pesos } from "#maths/money";
import { followsDeposit } from "#maths/triggers";
import type { Books } from "#modules/base/ledger";
import type { Platform } from "#platform/platform";
import { closeReward, grantReward, updateRewards } from "./move-reward.ts";
import { rewardReferrers } from "./referrals.ts";
import { lockCurrentRewards } from "./store.ts";

/** A deposit feeds one offer: the oldest that was joined before it, and that it is large enough for. */
export async function matchDeposit(
  platform: Platform,
  books: Books,
  event: Events["deposit.paid"],
): Promise<void> {
  const [memberId, amount, paidAt] = [
    BigInt(event.memberId),
    BigInt(event.amount),
    new Date(event.at),
  ];
  const { deposited } = await books.tx
    .insertInto("clubMembers")
    .values({ memberId, deposited: amount })
    .onConflict((conflict) =>
      conflict
        .column("memberId")
        .doUpdateSet({ deposited: sql`club_members.deposited + ${amount}` }),
    )
    .returning("deposited")
    .executeTakeFirstOrThrow();

  let isMatched = false;
  for (const reward of await lockCurrentRewards(books.tx, memberId)) {
    const { status, terms, createdAt, expiresAt } = reward;
    if (status !== "joined" || !terms || !followsDeposit(terms)) continue;
    const isInTime = createdAt <= paidAt && (expiresAt === null || paidAt < expiresAt);
    const isRightTurn = terms.trigger === "reload" || deposited === amount;
    if (!isMatched && isInTime && isRightTurn && amount >= pesos(terms.minDeposit)) {
      isMatched = true;
      await grantReward(books, reward, terms, amount);
    } else if (terms.trigger === "first_deposit") await closeReward(books, reward, "not_earned");
  }
  await updateRewards(books, memberId);
  await rewardReferrers(platform, books.tx, [memberId]);
}
