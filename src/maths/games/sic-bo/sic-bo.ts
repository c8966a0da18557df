import {
  atOdds,
  byEnumeration,
  numbersFrom,
  readSpot,
  type TableMaths,
} from "../../tables/table-maths.ts";

const FACES = numbersFrom(1, 6);

/** For totals of 4 to 10. Those of 17 down to 11 mirror them. */
const TOTAL_ODDS = [65, 32, 19, 12, 8, 7, 6];
const OTHER_ODDS: Record<string, number> = { double: 12, triple: 200, "any-triple": 33 };

export function totalOf(dice: number[]): number {
  return dice.reduce((total, face) => total + face, 0);
}

/** A single number pays these odds once for each die that shows it. */
export function sicBoOdds(spot: string): number {
  const [kind, number] = readSpot(spot);
  if (kind === "total") return TOTAL_ODDS[Math.min(number, 21 - number) - 4] ?? 0;
  return OTHER_ODDS[kind] ?? 1;
}

function pays({ spot }: { spot: string }, dice: number[]): number {
  const [kind, number] = readSpot(spot);
  const total = totalOf(dice);
  const matches = dice.filter((face) => face === number).length;
  const isTriple = new Set(dice).size === 1;
  const wins: Record<string, boolean> = {
    small: total <= 10 && !isTriple,
    big: total >= 11 && !isTriple,
    odd: total % 2 === 1 && !isTriple,
    even: total % 2 === 0 && !isTriple,
    total: total === number,
    single: matches >= 1,
    double: matches >= 2,
    triple: matches === 3,
    "any-triple": isTriple,
  };
  if (!wins[kind]) return 0;
  return atOdds(sicBoOdds(spot) * (kind === "single" ? matches : 1));
}

const throws = FACES.flatMap((first) =>
  FACES.flatMap((second) => FACES.map((third) => ({ result: [first, second, third], ways: 1n }))),
);

export const sicBo: TableMaths<number[]> = {
  spots: [
    ...["small", "big", "odd", "even", "any-triple"],
    ...numbersFrom(4, 17).map((total) => `total-${total}`),
    ...["single", "double", "triple"].flatMap((kind) => FACES.map((face) => `${kind}-${face}`)),
  ],
  draw: (floats) => Array.from({ length: 3 }, () => Math.floor(floats() * 6) + 1),
  pays,
  ...byEnumeration(throws, pays),
};
