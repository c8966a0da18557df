import { money, pesos, scale, smallerOf, wholeCentavos } from "../money.ts";
import { offerKindOf, type Trigger } from "./kinds.ts";

interface RewardTerms {
  trigger: Trigger;
  reward: "percent" | "amount" | "spins";
  percent: number;
  amount: string;
  spins: number;
  minDeposit: string;
  turnover: number;
}

/** Whether the reward is played with as bonus money, and not claimed as cash at once. */
export function isBonus({ turnover, reward }: RewardTerms): boolean {
  return turnover > 0 || reward === "spins";
}

/** `basis` is the deposit or the loss that a percentage is taken of. */
export function valueOfReward(terms: RewardTerms, basis: bigint): bigint {
  const amount = pesos(terms.amount);
  if (terms.reward === "amount") return amount;
  if (terms.reward === "spins") return amount * BigInt(terms.spins);
  return wholeCentavos(
    smallerOf(amount, scale(money(basis), BigInt(Math.round(terms.percent * 100)), 10_000n)),
  );
}

/**
 * What a deposit does to the offers that wait for one, given oldest first. It earns the oldest that
 * it is large enough for, and loses any other that had only this chance.
 */
export function weighDeposit<Waiting extends { terms: RewardTerms }>(
  waiting: Waiting[],
  amount: bigint,
): { earned: Waiting | undefined; lost: Waiting[] } {
  const earned = waiting.find(({ terms }) => amount >= pesos(terms.minDeposit));
  const lost = waiting.filter((offer) => offer !== earned && offerKindOf(offer.terms).hasOneChance);
  return { earned, lost };
}
