import { BONUS_GROUPS, forEachOf } from "../game-groups.ts";

/** Where a new promotion starts: a first-deposit match that is played through on slots and fishing. */
export const USUAL_TERMS = {
  trigger: "first_deposit",
  reward: "percent",
  percent: 100,
  amount: "500",
  spins: 10,
  gameId: "",
  minDeposit: "100",
  turnover: 5,
  weights: forEachOf(BONUS_GROUPS, (group): number =>
    group === "slots" || group === "fishing" ? 100 : 0,
  ),
  maxStake: "100",
  maxConversion: "2,500",
  validDays: 7,
  timesPerMember: 1,
  minVipLevel: 0,
  newForDays: 0,
} as const;
