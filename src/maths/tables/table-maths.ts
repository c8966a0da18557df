import type { Floats } from "../fairness.ts";
import type { Fraction } from "../games/fraction.ts";
import { type Money, scale, sumOf } from "../money.ts";

/** A stake on one spot of the layout. In bingo, each is one card. */
export interface Chip {
  spot: string;
  stake: Money;
  card?: number[];
}

/** The rules of a game whose round all players share. */
export interface TableMaths<Outcome = unknown> {
  spots: string[];
  draw(floats: Floats): Outcome;
  /** What a chip gives back, its stake included, in hundredths of that stake. */
  pays(chip: Omit<Chip, "stake">, outcome: Outcome): number;
  /** The most that these chips can pay together. */
  largestPayout(chips: Chip[]): Money;
  returnOf(spot: string): Fraction;
}

export const STAKE_BACK = 100;

/** The payout, in hundredths, of a win at odds of so many to one. */
export function atOdds(toOne: number): number {
  return Math.round((toOne + 1) * STAKE_BACK);
}

export function timesHundredths(stake: Money, hundredths: number): Money {
  return scale(stake, BigInt(hundredths), BigInt(STAKE_BACK));
}

function largerOf(first: Money, second: Money): Money {
  return first > second ? first : second;
}

export function payoutOf<Outcome>(
  { pays }: Pick<TableMaths<Outcome>, "pays">,
  chips: Chip[],
  outcome: Outcome,
): Money {
  return sumOf(chips.map((chip) => timesHundredths(chip.stake, pays(chip, outcome))));
}

/** A game's returns and largest payouts, from every result and the number of ways it can come. */
export function byEnumeration<Result>(
  results: { result: Result; ways: bigint }[],
  pays: TableMaths<Result>["pays"],
): Pick<TableMaths, "largestPayout" | "returnOf"> {
  return {
    largestPayout: (chips) =>
      results.map(({ result }) => payoutOf({ pays }, chips, result)).reduce(largerOf),
    returnOf: (spot) => ({
      numerator: sumOf(results.map(({ result, ways }) => ways * BigInt(pays({ spot }, result)))),
      denominator: sumOf(results.map(({ ways }) => ways)) * BigInt(STAKE_BACK),
    }),
  };
}

/** A return in percent, rounded down to two decimals. */
export function percentOf({ numerator, denominator }: Fraction): number {
  return Number((numerator * 10_000n) / denominator) / 100;
}

export function numbersFrom(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** Removes index floor(f × remaining). */
export function takeOne<Item>(remaining: Item[], floats: Floats): Item {
  return remaining.splice(Math.floor(floats() * remaining.length), 1)[0] as Item;
}

/** Splits a spot such as "total-12" into its kind and its number, which is 0 if it has none. */
export function readSpot(spot: string): [kind: string, number: number] {
  const [, kind = spot, number = "0"] = /^(.+)-(\d+)$/.exec(spot) ?? [];
  return [kind, Number(number)];
}
