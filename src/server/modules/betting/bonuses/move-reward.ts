import type { Updateable } from "kysely";
import type { Reward, Terms } from "#contract/promotions";
import { offerKindOf } from "#maths/offers/kinds";
import { isBonus, valueOfReward } from "#maths/offers/rewards";
import type { Books, Transfer } from "#modules/base/ledger";
import { DAY, shifted } from "#platform/clock";
import type { Tables } from "#platform/database/sql";
import { describeOtherHolders } from "./other-holders.ts";
import { isPlayedOut, type RewardMove, rewardMoves } from "./rules.ts";
import { isRunning, lockCurrentRewards, referenceOf, type StoredReward } from "./store.ts";

/** The member's wallet and the reward's row must be locked. */
export function moveReward(
  { tx, now }: Books,
  reward: StoredReward,
  move: RewardMove,
  changes: Updateable<Tables["rewards"]> = {},
): Promise<StoredReward> {
  const status = rewardMoves[reward.status][move];
  if (!status) throw new Error(`A reward that is ${reward.status} cannot ${move}`);
  return tx
    .updateTable("rewards")
    .set({ ...changes, status, updatedAt: now })
    .where("id", "=", reward.id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Gives what the terms promise, or leaves that to staff when the same person has had it already. */
export async function grantReward(
  books: Books,
  reward: StoredReward,
  terms: Terms,
  basis = 0n,
): Promise<StoredReward> {
  const amount = valueOfReward(terms, basis);
  if (amount <= 0n) return closeReward(books, reward, "not_earned");
  const comment = await describeOtherHolders(books.tx, reward, terms);
  if (!comment) return giveReward(books, reward, terms, amount);
  return moveReward(books, reward, "refer", { amount, comment, expiresAt: null });
}

/** Cash to claim, or a bonus that waits for `updateRewards` to start it. */
export function giveReward(
  books: Books,
  reward: StoredReward,
  terms: Terms,
  amount: bigint,
): Promise<StoredReward> {
  if (!isBonus(terms))
    return moveReward(books, reward, "issue", { amount, expiresAt: expiryOf(books, terms) });
  const spinsLeft = terms.reward === "spins" ? terms.spins : 0;
  const turnoverRequired = amount * BigInt(terms.turnover);
  return moveReward(books, reward, "run", { amount, spinsLeft, turnoverRequired, expiresAt: null });
}

export function expiryOf({ now }: Books, terms: Terms): Date {
  return shifted(now, terms.validDays * DAY);
}

export function closeReward(
  books: Books,
  reward: StoredReward,
  ending: Reward["ending"],
): Promise<StoredReward> {
  const left = isRunning(reward) ? books.wallet(reward.memberId).bonus : 0n;
  takeBonusBack(books, reward, left);
  return moveReward(books, reward, "close", { ending, spinsLeft: 0, cost: reward.cost - left });
}

export function bonusTransfer(reward: { id: bigint; memberId: bigint }, amount: bigint): Transfer {
  return {
    kind: "bonus",
    reference: referenceOf(reward),
    lines: [
      { account: "bonuses", amount: -amount },
      { account: "bonus", memberId: reward.memberId, amount },
    ],
  };
}

export function takeBonusBack(
  books: Books,
  reward: { id: bigint; memberId: bigint },
  amount: bigint,
): void {
  books.postCovered({
    kind: "bonus_forfeited",
    reference: referenceOf(reward),
    lines: [
      { account: "bonus", memberId: reward.memberId, amount: -amount },
      { account: "bonuses", amount },
    ],
  });
}

/** Ends what has run out, starts the next bonus, and gives the member's current rewards, locked. */
export async function updateRewards(books: Books, memberId: bigint): Promise<StoredReward[]> {
  for (const reward of await lockCurrentRewards(books.tx, memberId)) {
    if (reward.expiresAt && reward.expiresAt <= books.now) await expire(books, reward);
    else if (isRunning(reward) && isPlayedOut(reward, books.wallet(memberId).bonus)) {
      await closeReward(books, reward, "lost");
    }
  }
  const rewards = await lockCurrentRewards(books.tx, memberId);
  const next = rewards.some(isRunning)
    ? undefined
    : rewards.find(({ status }) => status === "process");
  if (!next?.terms) return rewards;
  await start(books, next, next.terms);
  return lockCurrentRewards(books.tx, memberId);
}

function expire(books: Books, reward: StoredReward): Promise<StoredReward> {
  const { status, terms, loss } = reward;
  const isCashbackDue = status === "joined" && terms && offerKindOf(terms).waitsFor === "losses";
  return isCashbackDue
    ? grantReward(books, reward, terms, loss)
    : closeReward(books, reward, "expired");
}

/** Free spins bring their money one spin at a time. A frozen wallet or a break leaves the bonus waiting. */
async function start(books: Books, reward: StoredReward, terms: Terms): Promise<void> {
  // The ledger would not see the freeze, since free spins start with no money.
  if (books.wallet(reward.memberId).frozen.includes("bonuses")) return;
  const amount = reward.spinsLeft > 0 ? 0n : reward.amount;
  const refusal = books.post(bonusTransfer(reward, amount));
  if (refusal) return;
  await moveReward(books, reward, "run", {
    startedAt: books.now,
    expiresAt: expiryOf(books, terms),
    cost: amount,
  });
}
