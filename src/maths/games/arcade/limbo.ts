import { type Money, ZERO } from "../../money.ts";
import type { Fraction } from "../fraction.ts";
import { hundredthsOf, multiplied } from "./counting.ts";

export interface LimboBet {
  target: number;
}

export const LIMBO_TARGETS = { lowest: 1.01, highest: 10_000 } as const;
const FLOATS = 2n ** 32n;

export function limboPayout(stake: Money, { target }: LimboBet, result: number): Money {
  return hundredthsOf(result) >= hundredthsOf(target) ? multiplied(stake, target) : ZERO;
}

/** A result reaches the target when f is at most 0.99 ÷ the target. */
export function limboReturn({ target }: LimboBet): Fraction {
  const winningFloats = (99n * FLOATS) / hundredthsOf(target) + 1n;
  return { numerator: winningFloats * hundredthsOf(target), denominator: FLOATS * 100n };
}
