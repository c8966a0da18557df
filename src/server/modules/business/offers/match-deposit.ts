import type { Events } from "#contract/events";
import type { Terms } from "#contract/promotions";
import { followsDeposit, offerKindOf } from "#maths/offers/kinds";
import { weighDeposit } from "#maths/offers/rewards";
import type { Books } from "#modules/base/ledger";
import {
  closeReward,
  grantReward,
  lockCurrentRewards,
  type StoredReward,
  updateRewards,
} from "#modules/betting/bonuses";
import { isFirstDeposit } from "#modules/business/cashier";

/** A deposit feeds one offer that was joined before it. */
export async function matchDeposit(books: Books, event: Events["deposit.paid"]): Promise<void> {
  const [memberId, amount, paidAt] = [
    BigInt(event.memberId),
    BigInt(event.amount),
    new Date(event.at),
  ];
  const waiting = waitingForDeposit(await lockCurrentRewards(books.tx, memberId));
  if (waiting.length === 0) return;

  const isFirst = await isFirstDeposit(books.tx, event.depositId);
  const isInTime = ({ terms, createdAt, expiresAt }: Waiting): boolean =>
    createdAt <= paidAt &&
    (!expiresAt || paidAt < expiresAt) &&
    (isFirst || !offerKindOf(terms).hasOneChance);
  const { earned } = weighDeposit(waiting.filter(isInTime), amount);
  for (const reward of waiting) {
    if (reward === earned) await grantReward(books, reward, reward.terms, amount);
    else if (offerKindOf(reward.terms).hasOneChance) await closeReward(books, reward, "not_earned");
  }
  await updateRewards(books, memberId);
}

type Waiting = StoredReward & { terms: Terms };

export function waitingForDeposit(rewards: StoredReward[]): Waiting[] {
  return rewards.filter(
    (reward): reward is Waiting =>
      reward.status === "joined" && reward.terms !== null && followsDeposit(reward.terms),
  );
}
