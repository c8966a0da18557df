import type { Floats } from "../../fairness.ts";
import { type Money, ZERO } from "../../money.ts";
import { hundredthsOf, multiplied } from "../counting.ts";
import type { Fraction } from "../fraction.ts";

export const CRASH_TARGETS = { lowest: 1.01, highest: 1_000 } as const;

const RETURN_PERCENT = 97;
const FLOATS = 2n ** 32n;
/** The multiplier is e to the power of this times the milliseconds flown. */
const GROWTH = 0.000_1;

export interface CrashBet {
  round: number;
  /** The bet cashes out by itself here. */
  target: number;
}

export interface CrashOutcome {
  crashPoint: number;
  /** Null for a bet that was lost. */
  cashedOutAt: number | null;
}

/** The highest multiplier that the round reaches, from 1.00 to the highest target. */
export function drawCrashPoint(floats: Floats): number {
  const multiplier = Math.floor(RETURN_PERCENT / floats()) / 100;
  return Math.min(Math.max(multiplier, 1), CRASH_TARGETS.highest);
}

export function curveAt(millisecondsFlown: number): number {
  return Math.exp(GROWTH * Math.max(millisecondsFlown, 0));
}

/** Rounded down to a hundredth. */
export function multiplierAt(millisecondsFlown: number): number {
  return Math.floor(100 * curveAt(millisecondsFlown)) / 100;
}

/** The first millisecond at which the multiplier would pass the crash point. */
export function flightTimeOf(crashPoint: number): number {
  return Math.ceil(Math.log(crashPoint + 0.01) / GROWTH);
}

/** `leftAt` is the multiplier at which the bet was taken off before its target, if it was. */
export function endFlight(
  stake: Money,
  { target }: Pick<CrashBet, "target">,
  crashPoint: number,
  leftAt: number | null,
): { outcome: CrashOutcome; payout: Money } {
  const exit = Math.min(leftAt ?? target, target);
  const cashedOutAt = exit <= crashPoint ? exit : null;
  const payout = cashedOutAt === null ? ZERO : multiplied(stake, cashedOutAt);
  return { outcome: { crashPoint, cashedOutAt }, payout };
}

/** A round reaches a multiplier when f is at most 0.97 ÷ that multiplier. */
export function crashReturn(multiplier: number): Fraction {
  const winningFloats = (BigInt(RETURN_PERCENT) * FLOATS) / hundredthsOf(multiplier) + 1n;
  return { numerator: winningFloats * hundredthsOf(multiplier), denominator: FLOATS * 100n };
}
