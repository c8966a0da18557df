import type { Fraction } from "../games/fraction.ts";

/** A draw's numbers, as text, because leading zeros matter. */
export type Numbers = string[];

/** What a pick looks like. */
export type Shape =
  | { kind: "digits"; length: number }
  | { kind: "pairs"; count: number }
  | { kind: "words"; words: string[] };

/** One way to bet on a draw. A hit pays the stake times the odds. */
export interface Play {
  code: string;
  shape: Shape;
  /** A pick for each price that the play has, the usual one first. */
  examples: [string, ...string[]];
  hits(pick: string, numbers: Numbers): number;
  /** The exact number of hits to expect: the chance to win, where a pick can hit only once. */
  chance(pick: string): Fraction;
  /** Equal for picks that always win together, so that they share a liability cap. */
  numberOf(pick: string): string;
}

/** The digits of a draw that a play is about. */
type Digits = (numbers: Numbers) => string;

const EXAMPLE_DIGITS = "07123";
const asItIs = (pick: string): string => pick;

export function straight(code: string, length: number, digits: Digits): Play {
  return {
    code,
    shape: { kind: "digits", length },
    examples: [EXAMPLE_DIGITS.slice(0, length)],
    hits: (pick, numbers) => Number(pick === digits(numbers)),
    chance: () => ({ numerator: 1n, denominator: 10n ** BigInt(length) }),
    numberOf: asItIs,
  };
}

const orderExamples: Record<2 | 3 | 5, Play["examples"]> = {
  2: ["07", "77"],
  3: ["071", "077", "777"],
  5: ["07123", "07712", "07711", "07771", "00777", "07777", "77777"],
};

export function anyOrder(code: string, length: 2 | 3 | 5, digits: Digits): Play {
  return {
    code,
    shape: { kind: "digits", length },
    examples: orderExamples[length],
    hits: (pick, numbers) => Number(sorted(pick) === sorted(digits(numbers))),
    chance: (pick) => ({ numerator: distinctOrders(pick), denominator: 10n ** BigInt(length) }),
    numberOf: sorted,
  };
}

/** Two words that share the ten digits evenly. */
export function eitherOf(
  code: string,
  words: [string, string],
  isFirst: (digit: number) => boolean,
  digit: Digits,
): Play {
  return {
    code,
    shape: { kind: "words", words },
    examples: [words[0]],
    hits: (pick, numbers) => Number((pick === words[0]) === isFirst(Number(digit(numbers)))),
    chance: () => ({ numerator: 1n, denominator: 2n }),
    numberOf: asItIs,
  };
}

/** One digit, found anywhere among several. It pays once, however often it is there. */
export function runningDigit(code: string, length: number, digits: Digits): Play {
  const denominator = 10n ** BigInt(length);
  return {
    code,
    shape: { kind: "digits", length: 1 },
    examples: ["7"],
    hits: (pick, numbers) => Number(digits(numbers).includes(pick)),
    chance: () => ({ numerator: denominator - 9n ** BigInt(length), denominator }),
    numberOf: asItIs,
  };
}

/** The last two digits of any of the draw's numbers, paid for each that ends so. */
export function everyEnding(code: string, numberCount: number): Play {
  return {
    ...straight(code, 2, () => ""),
    hits: (pick, numbers) => numbers.filter((number) => number.endsWith(pick)).length,
    chance: () => ({ numerator: BigInt(numberCount), denominator: 100n }),
  };
}

/** Several different endings, which must all appear among the draw's numbers. */
export function allEndings(code: string, count: number, numberCount: number): Play {
  const appears = (numbers: Numbers) => (pair: string) =>
    numbers.some((number) => number.endsWith(pair));
  return {
    code,
    shape: { kind: "pairs", count },
    examples: [["07", "12", "34", "56"].slice(0, count).join("-")],
    hits: (pick, numbers) => Number(pick.split("-").every(appears(numbers))),
    chance: () => chanceOfAll(count, BigInt(numberCount)),
    numberOf: (pick) => pick.split("-").sort().join("-"),
  };
}

/** Inclusion and exclusion, over the picks that fail to appear. */
function chanceOfAll(count: number, numberCount: bigint): Fraction {
  let numerator = 0n;
  for (let missing = 0; missing <= count; missing += 1) {
    const ways = factorial(count) / factorial(missing) / factorial(count - missing);
    numerator += (-1n) ** BigInt(missing) * ways * BigInt(100 - missing) ** numberCount;
  }
  return { numerator, denominator: 100n ** numberCount };
}

function sorted(digits: string): string {
  return [...digits].sort().join("");
}

function distinctOrders(pick: string): bigint {
  const repeats = [...new Set(pick)].map((digit) => pick.split(digit).length - 1);
  return repeats.reduce((orders, count) => orders / factorial(count), factorial(pick.length));
}

function factorial(count: number): bigint {
  return count <= 1 ? 1n : BigInt(count) * factorial(count - 1);
}
