import type { Floats } from "../../fairness.ts";
import { type Money, ZERO } from "../../money.ts";
import { hundredthsOf, multiplied } from "../counting.ts";
import type { Fraction } from "../fraction.ts";

export interface LimboBet {
  target: number;
}

export const LIMBO_TARGETS = { lowest: 1.01, highest: 10_000 } as const;
const LIMBO_CAP = 1_000_000;
const FLOATS = 2n ** 32n;

/** A multiplier from 1.00 to the cap. */
export function drawLimbo(floats: Floats): number {
  const multiplier = Math.floor(99 / floats()) / 100;
  return Math.min(Math.max(multiplier, 1), LIMBO_CAP);
}

export function limboPayout(stake: Money, { target }: LimboBet, result: number): Money {
  return hundredthsOf(result) >= hundredthsOf(target) ? multiplied(stake, target) : ZERO;
}

/** A result reaches the target when f is at most 0.99 ÷ the target. */
export function limboReturn({ target }: LimboBet): Fraction {
  const winningFloats = (99n * FLOATS) / hundredthsOf(target) + 1n;
  return { numerator: winningFloats * hundredthsOf(target), denominator: FLOATS * 100n };
}
