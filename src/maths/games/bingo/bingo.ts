import { type Floats, floatsOf } from "../../fairness.ts";
import { sumOf } from "../../money.ts";
import {
  numbersFrom,
  STAKE_BACK,
  type TableMaths,
  takeOne,
  timesHundredths,
} from "../../tables/table-maths.ts";
import { choose } from "../counting.ts";
import type { Fraction } from "../fraction.ts";

const BALLS = 75;
const SIDE = 5;
const FREE_SQUARE = 12;
export const FREE = 0;
export const CARD_SPOT = "card";

const SQUARES = numbersFrom(0, SIDE * SIDE - 1);
const ROWS = numbersFrom(0, 4).map((row) => numbersFrom(row * SIDE, row * SIDE + 4));
const COLUMNS = numbersFrom(0, 4).map((column) => SQUARES.filter((at) => at % SIDE === column));
const FALLING = [0, 6, 12, 18, 24];
const RISING = [4, 8, 12, 16, 20];

/** Each pattern's shapes, any one of which completes it. Squares count row by row from 0. */
export const patterns = {
  line: [...ROWS, ...COLUMNS, FALLING, RISING],
  corners: [[0, 4, 20, 24]],
  stamp: [
    [0, 1, 5, 6],
    [3, 4, 8, 9],
    [15, 16, 20, 21],
    [18, 19, 23, 24],
  ],
  diamond: [[7, 11, 13, 17]],
  letterX: [[...FALLING, ...RISING]],
  plus: [[2, 7, 10, 11, 12, 13, 14, 17, 22]],
  letterZ: [[0, 1, 2, 3, ...RISING, 21, 22, 23, 24]],
  frame: [[0, 1, 2, 3, 4, 5, 9, 10, 14, 15, 19, 20, 21, 22, 23, 24]],
} satisfies Record<string, number[][]>;

export type Pattern = keyof typeof patterns;

export interface Prize {
  pattern: Pattern;
  /** Times the card's price. A card wins each pattern at most once, and its prizes add up. */
  times: number;
}

export interface BingoMaths extends TableMaths<number[]> {
  calls: number;
  prizes: Prize[];
}

/** A card's 25 squares, row by row. It is filled column by column, B from 1 to 15 first. */
export function drawCard(floats: Floats): number[] {
  const card = SQUARES.map(() => FREE);
  for (const [column, squares] of COLUMNS.entries()) {
    const remaining = numbersFrom(column * 15 + 1, column * 15 + 15);
    for (const square of squares) {
      if (square !== FREE_SQUARE) card[square] = takeOne(remaining, floats);
    }
  }
  return card;
}

/** A card follows from public facts alone, so it says nothing of the balls. `place` starts at 1. */
export function cardOf(serverSeedHash: string, betId: bigint | string, place: number): number[] {
  const seeds = { serverSeed: serverSeedHash, clientSeed: String(betId), nonce: place };
  return drawCard(floatsOf(seeds));
}

export function letterOf(ball: number): string {
  return "BINGO".charAt(Math.floor((ball - 1) / 15));
}

export function completedShapes(pattern: Pattern, card: number[], balls: number[]): number[][] {
  const daubed = card.map((number) => number === FREE || balls.includes(number));
  return patterns[pattern].filter((shape) => shape.every((square) => daubed[square]));
}

/** The squares still open in whichever of a pattern's shapes is nearest to complete. */
export function squaresToGo(pattern: Pattern, card: number[], balls: number[]): number[] {
  const isOpen = (square: number): boolean =>
    card[square] !== FREE && !balls.includes(card[square] ?? FREE);
  const open = patterns[pattern].map((shape) => [...new Set(shape)].filter(isOpen));
  return open.reduce((nearest, squares) => (squares.length < nearest.length ? squares : nearest));
}

/** By inclusion and exclusion, over every set of the pattern's shapes. */
export function chanceOf(pattern: Pattern, calls: number): Fraction {
  const shapes = patterns[pattern];
  const waysToCover = SQUARES.map((size) => choose(BALLS - size, calls - size));
  let numerator = 0n;
  for (let set = 1; set < 2 ** shapes.length; set += 1) {
    const chosen = shapes.filter((_, index) => set & (1 << index));
    const squares = new Set(chosen.flat());
    squares.delete(FREE_SQUARE);
    numerator += (waysToCover[squares.size] ?? 0n) * (chosen.length % 2 === 1 ? 1n : -1n);
  }
  return { numerator, denominator: choose(BALLS, calls) };
}

function hundredthsOf(prizes: Prize[]): number {
  return prizes.reduce((total, { times }) => total + times, 0) * STAKE_BACK;
}

export function bingoRoom(calls: number, prizes: Prize[]): BingoMaths {
  return {
    calls,
    prizes,
    spots: [CARD_SPOT],
    draw(floats) {
      const remaining = numbersFrom(1, BALLS);
      return Array.from({ length: calls }, () => takeOne(remaining, floats));
    },
    pays: ({ card = [] }, balls) =>
      hundredthsOf(
        prizes.filter(({ pattern }) => completedShapes(pattern, card, balls).length > 0),
      ),
    largestPayout: (chips) =>
      timesHundredths(sumOf(chips.map((chip) => chip.stake)), hundredthsOf(prizes)),
    returnOf: () => ({
      numerator: sumOf(
        prizes.map(({ pattern, times }) => chanceOf(pattern, calls).numerator * BigInt(times)),
      ),
      denominator: choose(BALLS, calls),
    }),
  };
}
