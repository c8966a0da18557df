import { paidDepositsOf } from "./deposits.ts";
import type { Member } from "./member.ts";
import { type Model, ownedBy } from "./model.ts";
import { atLeastZero, pesos, sum, WHOLE_RATE, wholeCentavos } from "./money.ts";
import { isOnBreak } from "./protection.ts";
import { addReward } from "./rewards.ts";
import type { Level } from "./settings.ts";

export function validBetsOf(model: Model, member: Member, before = Infinity): bigint {
  return sum(ownedBy(model.postings, member), ({ play, validBets }) =>
    play.settledAt < before ? validBets : 0n,
  );
}

export function levelsReached(model: Model, member: Member, before?: number): Level[] {
  const validBets = validBetsOf(model, member, before);
  return model.settings.levels.filter((level) => validBets >= pesos(level.validBets));
}

/** Bets that settle at one moment all earn at the level of what had settled before, and still stands. */
export function levelBefore(model: Model, member: Member): Level | undefined {
  return levelsReached(model, member, model.now).at(-1);
}

/** What a claim would pay now. */
export function rebateOf(model: Model, member: Member): bigint {
  const postings = ownedBy(model.postings, member);
  const earned = sum(postings, ({ validBets, play }) => validBets * BigInt(play.vipRate));
  return wholeCentavos(atLeastZero(earned / WHOLE_RATE - member.rebateClaimed));
}

export function rewardLevels(model: Model, member: Member): void {
  for (const { name, reward } of levelsReached(model, member)) {
    if (reward === 0 || member.rewardedLevels.has(name)) continue;
    member.rewardedLevels.add(name);
    addReward(model, member, { source: "vip", name, status: "issued", amount: pesos(reward) });
  }
}

export function rewardInviter(model: Model, friend: Member): void {
  const { enabled, reward, deposits, validBets } = model.settings.referrals;
  const { inviter } = friend;
  if (!enabled || !inviter || friend.hasRewardedInviter || isOnBreak(model, inviter)) return;
  if (sum(paidDepositsOf(model, friend), ({ amount }) => amount) < pesos(deposits)) return;
  if (validBetsOf(model, friend) < pesos(validBets)) return;

  friend.hasRewardedInviter = true;
  const status = friend.person === inviter.person ? "applying" : "issued";
  addReward(model, inviter, {
    source: "referral",
    name: friend.name,
    status,
    amount: pesos(reward),
  });
}
