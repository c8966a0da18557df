import { drawDice, drawKeno, drawLimbo, drawRoulette } from "./draws.ts";
import type { Floats } from "./fairness.ts";

type Draw = (floats: Floats) => unknown;

/** How each game turns seeds into its outcome, by maths version. A released version never changes. */
export const outcomeDraws: Record<string, Record<number, Draw>> = {
  dice: { 1: drawDice },
  limbo: { 1: drawLimbo },
  roulette: { 1: drawRoulette },
  keno: { 1: drawKeno },
};
