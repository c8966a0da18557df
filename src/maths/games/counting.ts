import type { Floats } from "../fairness.ts";
import { type Money, scale } from "../money.ts";
import type { Fraction } from "./fraction.ts";

/** The ways to choose some of a number of things. */
export function choose(total: number, chosen: number): bigint {
  if (chosen < 0 || chosen > total) return 0n;
  let ways = 1n;
  for (let taken = 0; taken < chosen; taken += 1) {
    ways = (ways * BigInt(total - taken)) / BigInt(taken + 1);
  }
  return ways;
}

/** Removes index floor(f × remaining) so many times, and gives what was removed, in order. */
export function drawFrom<Item>(items: readonly Item[], count: number, floats: Floats): Item[] {
  const remaining = [...items];
  return Array.from({ length: count }).flatMap(() =>
    remaining.splice(Math.floor(floats() * remaining.length), 1),
  );
}

export function numbersBelow(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

/** Multipliers have two decimals at most, and are counted in hundredths so that no float pays. */
export function hundredthsOf(multiplier: number): bigint {
  return BigInt(Math.round(multiplier * 100));
}

export function multiplied(stake: Money, multiplier: number): Money {
  return scale(stake, hundredthsOf(multiplier), 100n);
}

/** The return of a paytable, given in how many equally likely ways each line of it comes up. */
export function returnOf(pays: readonly number[], waysOf: (line: number) => bigint): Fraction {
  const total = { numerator: 0n, denominator: 0n };
  for (const [line, multiplier] of pays.entries()) {
    total.numerator += waysOf(line) * hundredthsOf(multiplier);
    total.denominator += waysOf(line) * 100n;
  }
  return total;
}
