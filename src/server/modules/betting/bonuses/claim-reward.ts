import type { Reward } from "#contract/promotions";
import { type Books, memberCaller, moveMoney, retryOf } from "#modules/base/ledger";
import { publish } from "#platform/outbox";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { closeReward, moveReward, updateRewards } from "./move-reward.ts";
import { refuse } from "./refusals.ts";
import { isRunning, payableOf, presentReward, referenceOf, type StoredReward } from "./store.ts";

interface OwnReward {
  memberId: bigint;
  rewardId: string;
  retryKey: string;
}

export function claimReward(platform: Platform, own: OwnReward): Promise<Reward | Refusal> {
  return withOwnReward(platform, own, "claim reward", async (books, reward) => {
    if (reward.status !== "issued") return refuse("reward_not_ready");
    if (reward.openBets > 0) return refuse("reward_has_open_bets");
    return payReward(books, reward);
  });
}

export function forfeitReward(platform: Platform, own: OwnReward): Promise<Reward | Refusal> {
  return withOwnReward(platform, own, "forfeit reward", async (books, reward) =>
    presentReward(await closeReward(books, reward, "forfeited"), 0n),
  );
}

function withOwnReward(
  platform: Platform,
  { memberId, rewardId, retryKey }: OwnReward,
  operation: string,
  act: (books: Books, reward: StoredReward) => Promise<Reward | Refusal>,
): Promise<Reward | Refusal> {
  const retry = retryOf(memberCaller(memberId), retryKey, operation, [rewardId]);
  return moveMoney(platform, { memberIds: [memberId], retry }, async (books) => {
    const reward = (await updateRewards(books, memberId)).find(({ id }) => String(id) === rewardId);
    if (!reward) return refuse("reward_not_found");
    const answer = await act(books, reward);
    await updateRewards(books, memberId);
    return answer;
  });
}

/** A bonus gives up its whole balance for what it converts. Any other reward is paid by the house. */
export async function payReward(books: Books, reward: StoredReward): Promise<Reward | Refusal> {
  const { memberId } = reward;
  const held = isRunning(reward) ? books.wallet(memberId).bonus : 0n;
  const paid = payableOf(reward, held);
  const refusal = books.post({
    kind: "bonus",
    reference: referenceOf(reward),
    lines: [
      { account: "bonus", memberId, amount: -held },
      { account: "bonuses", amount: held - paid },
      { account: "cash", memberId, amount: paid },
    ],
  });
  if (refusal) return refusal;
  const event = { memberId: String(memberId), amount: String(paid), at: books.now.toISOString() };
  await publish(books.tx, "reward.paid", event);
  return presentReward(
    await moveReward(books, reward, "claim", { paid, cost: reward.cost + paid - held }),
    0n,
  );
}
