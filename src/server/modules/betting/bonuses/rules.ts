import type { Reward } from "#contract/promotions";
import { CENTAVO } from "#maths/money";

type Status = Reward["status"];
export type RewardMove = "refer" | "run" | "issue" | "claim" | "reject" | "close";

/** The roll-up of turnover also moves a running bonus between process and issued, by its figures. */
export const rewardMoves: Record<Status, Partial<Record<RewardMove, Status>>> = {
  joined: { refer: "applying", run: "process", issue: "issued", close: "closed" },
  applying: { run: "process", issue: "issued", reject: "rejected", close: "closed" },
  process: { run: "process", close: "closed" },
  issued: { claim: "claimed", close: "closed" },
  claimed: {},
  rejected: {},
  closed: {},
};

/** Nothing of the bonus is left to play with, and no open bet can bring any back. */
export function isPlayedOut(
  { spinsLeft, openBets }: { spinsLeft: number; openBets: number },
  bonusBalance: bigint,
): boolean {
  return spinsLeft === 0 && openBets === 0 && bonusBalance < CENTAVO;
}
