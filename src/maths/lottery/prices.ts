import { type Money, scale } from "../money.ts";
import { type LotteryKind, lotteries } from "./lotteries.ts";
import type { Play } from "./plays.ts";

export const PRIZE_MODES = ["Lott", "ZY", "Elott", "SEA"] as const;
export type PrizeMode = (typeof PRIZE_MODES)[number];

/** Returns are in hundredths of a percent, and odds in hundredths: 9000 is 90%, and 90 to 1. */
export const LOWEST_RETURN = 7_500;
export const HIGHEST_RETURN = 9_900;
export const MOST_LINES = 200;

export function readPrizeMode(text: string): PrizeMode | undefined {
  return PRIZE_MODES.find((mode) => mode.toLowerCase() === text.trim().toLowerCase());
}

/** What a hit pays for each unit staked, the stake included. Rounded down. */
export function oddsOf(play: Play, pick: string, targetReturn: number): number {
  const { numerator, denominator } = play.chance(pick);
  return Number((BigInt(targetReturn) * denominator) / (100n * numerator));
}

/** The return at the rounded odds, itself rounded down. */
export function returnOf(play: Play, pick: string, targetReturn: number): number {
  const { numerator, denominator } = play.chance(pick);
  return Number((BigInt(oddsOf(play, pick, targetReturn)) * 100n * numerator) / denominator);
}

/** A play that a target leaves under the lowest return allowed, once its odds are rounded. */
export function findUnderpaid(kind: LotteryKind, targetReturn: number): Play | undefined {
  return lotteries[kind].plays.find((play) =>
    play.examples.some((pick) => returnOf(play, pick, targetReturn) < LOWEST_RETURN),
  );
}

export function winOf(stake: Money, odds: number, hits = 1): Money {
  return scale(stake, BigInt(odds * hits), 100n);
}
