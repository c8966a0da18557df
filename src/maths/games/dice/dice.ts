import type { Floats } from "../../fairness.ts";
import { type Money, scale, ZERO } from "../../money.ts";
import type { Fraction } from "../fraction.ts";

export type DiceBet = { over: number } | { under: number };

export const DICE_TARGETS = { lowest: 2, highest: 98 } as const;
const POSSIBLE_ROLLS = 10_001;

/** A roll from 0.00 to 100.00. */
export function drawDice(floats: Floats): number {
  return Math.floor(floats() * POSSIBLE_ROLLS) / 100;
}

/** Dice works in hundredths, so that no float decides a win or a payout. */
function hundredths(value: number): number {
  return Math.round(value * 100);
}

/** The chance to win in hundredths of a percent, which is also the count of winning rolls. */
function winningRolls(bet: DiceBet): number {
  return "over" in bet ? 10_000 - hundredths(bet.over) : hundredths(bet.under);
}

/** The nominal chance to win, in percent, from which the payout is priced. */
export function diceChance(bet: DiceBet): number {
  return winningRolls(bet) / 100;
}

export function diceWins(bet: DiceBet, roll: number): boolean {
  if ("over" in bet) return hundredths(roll) > hundredths(bet.over);
  return hundredths(roll) < hundredths(bet.under);
}

/** What a win pays: the stake times 99 ÷ the chance in percent. */
export function diceWinAmount(stake: Money, bet: DiceBet): Money {
  return scale(stake, 9_900n, BigInt(winningRolls(bet)));
}

export function dicePayout(stake: Money, bet: DiceBet, roll: number): Money {
  return diceWins(bet, roll) ? diceWinAmount(stake, bet) : ZERO;
}

/** The same for every target: k of 10,001 rolls win, and each pays 9,900 ÷ k. */
export const DICE_RETURN: Fraction = { numerator: 9_900n, denominator: BigInt(POSSIBLE_ROLLS) };
