import type { Floats } from "../../fairness.ts";
import type { Money } from "../../money.ts";
import { choose, drawFrom, multiplied, returnOf } from "../counting.ts";
import type { Fraction } from "../fraction.ts";

export interface KenoBet {
  picks: number[];
}

export const KENO_NUMBERS = 40;
const KENO_DRAWN = 10;
export const KENO_BOARD = Array.from({ length: KENO_NUMBERS }, (_, index) => index + 1);
export const MOST_KENO_PICKS = 10;

/** By the count of picks, the multiplier for each count of hits from none. */
const PAYS: Record<number, number[]> = {
  1: [0, 3.88],
  2: [0, 1.7, 5.5],
  3: [0, 1, 2.8, 12],
  4: [0, 0.5, 2, 6, 36],
  5: [0, 0, 1.5, 4, 20, 120],
  6: [0, 0, 1, 3, 7, 45, 250],
  7: [0, 0, 0.5, 2, 6, 24, 80, 500],
  8: [0, 0, 0, 2, 4, 12, 50, 150, 700],
  9: [0, 0, 0, 1.5, 2.5, 8, 26, 110, 400, 900],
  10: [0, 0, 0, 1, 2, 6, 15, 50, 150, 500, 1000],
};

/** Ten different numbers, in the order drawn. */
export function drawKeno(floats: Floats): number[] {
  return drawFrom(KENO_BOARD, KENO_DRAWN, floats);
}

export function kenoPays(pickCount: number): number[] {
  return PAYS[pickCount] ?? [];
}

export function kenoHits({ picks }: KenoBet, drawn: number[]): number {
  return picks.filter((pick) => drawn.includes(pick)).length;
}

export function kenoPayout(stake: Money, bet: KenoBet, drawn: number[]): Money {
  return multiplied(stake, kenoPays(bet.picks.length)[kenoHits(bet, drawn)] ?? 0);
}

export function kenoReturn(pickCount: number): Fraction {
  return returnOf(
    kenoPays(pickCount),
    (hits) => choose(KENO_DRAWN, hits) * choose(KENO_NUMBERS - KENO_DRAWN, pickCount - hits),
  );
}
