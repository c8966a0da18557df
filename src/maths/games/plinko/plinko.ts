import type { Floats } from "../../fairness.ts";
import type { Money } from "../../money.ts";
import { choose, multiplied, returnOf } from "../counting.ts";
import type { Fraction } from "../fraction.ts";

export const PLINKO_ROWS = 12;
export const PLINKO_RISKS = ["low", "medium", "high"] as const;

export type PlinkoRisk = (typeof PLINKO_RISKS)[number];
export type Bounce = "L" | "R";

export interface PlinkoBet {
  risk: PlinkoRisk;
}

/** The pockets, from the left. */
export const PLINKO_PAYS: Record<PlinkoRisk, number[]> = {
  low: [8, 3, 1.6, 1.4, 1.1, 0.9, 0.6, 0.9, 1.1, 1.4, 1.6, 3, 8],
  medium: [25, 9, 4, 2, 1.1, 0.6, 0.3, 0.6, 1.1, 2, 4, 9, 25],
  high: [180, 24, 8, 2, 0.6, 0.2, 0.2, 0.2, 0.6, 2, 8, 24, 180],
};

export function drawPlinko(floats: Floats): Bounce[] {
  return Array.from({ length: PLINKO_ROWS }, () => (floats() < 0.5 ? "L" : "R"));
}

export function pocketOf(path: Bounce[]): number {
  return path.filter((bounce) => bounce === "R").length;
}

export function plinkoPayout(stake: Money, { risk }: PlinkoBet, path: Bounce[]): Money {
  return multiplied(stake, PLINKO_PAYS[risk][pocketOf(path)] ?? 0);
}

export function plinkoReturn(risk: PlinkoRisk): Fraction {
  return returnOf(PLINKO_PAYS[risk], (pocket) => choose(PLINKO_ROWS, pocket));
}
