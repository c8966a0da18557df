import type { Reward, Terms } from "#contract/promotions";
import { money, pesos, scale, smallerOf, wholeCentavos } from "#maths/money";
import { followsDeposit } from "#maths/triggers";
import { DAY } from "#platform/clock";

type Status = Reward["status"];
export type RewardMove = "run" | "issue" | "claim" | "reject" | "close";

/** The roll-up of turnover also moves a running bonus between process and issued, by its figures. */
export const rewardMoves: Record<Status, Partial<Record<RewardMove, Status>>> = {
  joined: { run: "process", issue: "issued", close: "closed" },
  applying: { run: "process", issue: "issued", reject: "rejected", close: "closed" },
  process: { run: "process", close: "closed" },
  issued: { claim: "claimed", close: "closed" },
  claimed: {},
  rejected: {},
  closed: {},
};

/** `basis` is the deposit or the loss that a percentage is taken of. */
export function valueOfReward(terms: Terms, basis: bigint): bigint {
  const amount = pesos(terms.amount);
  if (terms.reward === "amount") return amount;
  if (terms.reward === "spins") return amount * BigInt(terms.spins);
  return wholeCentavos(smallerOf(amount, scale(money(basis), BigInt(terms.percent), 100n)));
}

export interface Standing {
  vipLevel: number;
  joinedAt: Date;
  hasDeposited: boolean;
}

export function isInAudience(terms: Terms, standing: Standing, now: Date): boolean {
  const days = (now.getTime() - standing.joinedAt.getTime()) / DAY;
  if (terms.newForDays > 0 && days > terms.newForDays) return false;
  if (terms.minVipLevel > Math.max(0, standing.vipLevel)) return false;
  return !followsDeposit(terms) || standing.hasDeposited === (terms.trigger === "reload");
}

export function foldCode(typed: string): string {
  return typed.normalize("NFKC").replace(/[\s-]/g, "").toUpperCase();
}

/** As a person counts them, so that an emoji is one. */
export function countCharacters(text: string): number {
  return [...new Intl.Segmenter().segment(text)].length;
}
