import { atOdds, byEnumeration, numbersFrom, type TableMaths } from "../../tables/table-maths.ts";

const POCKETS = numbersFrom(0, 36);
const RED = [1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36];

export function colourOf(pocket: number): "green" | "red" | "black" {
  if (pocket === 0) return "green";
  return RED.includes(pocket) ? "red" : "black";
}

function numbersThat(fits: (pocket: number) => boolean): number[] {
  return numbersFrom(1, 36).filter(fits);
}

const covered = new Map<string, number[]>([
  ...POCKETS.map((pocket): [string, number[]] => [`number-${pocket}`, [pocket]]),
  ...[1, 2, 3].flatMap((third): [string, number[]][] => [
    [`dozen-${third}`, numbersThat((pocket) => Math.ceil(pocket / 12) === third)],
    [`column-${third}`, numbersThat((pocket) => pocket % 3 === third % 3)],
  ]),
  ["red", RED],
  ["black", numbersThat((pocket) => colourOf(pocket) === "black")],
  ["odd", numbersThat((pocket) => pocket % 2 === 1)],
  ["even", numbersThat((pocket) => pocket % 2 === 0)],
  ["low", numbersFrom(1, 18)],
  ["high", numbersFrom(19, 36)],
]);

export function rouletteOdds(spot: string): number {
  return 36 / (covered.get(spot)?.length ?? 36) - 1;
}

function pays({ spot }: { spot: string }, pocket: number): number {
  return covered.get(spot)?.includes(pocket) ? atOdds(rouletteOdds(spot)) : 0;
}

export const roulette: TableMaths<number> = {
  spots: [...covered.keys()],
  draw: (floats) => Math.floor(floats() * POCKETS.length),
  pays,
  ...byEnumeration(
    POCKETS.map((result) => ({ result, ways: 1n })),
    pays,
  ),
};
