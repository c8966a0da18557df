import type { Floats } from "./fairness.ts";
import { drawFrom } from "./games/arcade/counting.ts";

const LIMBO_CAP = 1_000_000;
export const KENO_NUMBERS = 40;
export const KENO_DRAWN = 10;

/** A roll from 0.00 to 100.00. */
export function drawDice(floats: Floats): number {
  return Math.floor(floats() * 10_001) / 100;
}

/** A multiplier from 1.00 to the cap of 1,000,000. */
export function drawLimbo(floats: Floats): number {
  const multiplier = Math.floor(99 / floats()) / 100;
  return Math.min(Math.max(multiplier, 1), LIMBO_CAP);
}

/** A pocket from 0 to 36. */
export function drawRoulette(floats: Floats): number {
  return Math.floor(floats() * 37);
}

/** Ten different numbers from 1 to 40, in the order drawn. */
export function drawKeno(floats: Floats): number[] {
  const numbers = Array.from({ length: KENO_NUMBERS }, (_, index) => index + 1);
  return drawFrom(numbers, KENO_DRAWN, floats);
}
