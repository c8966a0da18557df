import type { Floats } from "../fairness.ts";
import {
  allEndings,
  anyOrder,
  eitherOf,
  everyEnding,
  type Numbers,
  type Play,
  runningDigit,
  straight,
} from "./plays.ts";

export const LOTTERY_KINDS = ["five", "vietnam", "thai"] as const;
export type LotteryKind = (typeof LOTTERY_KINDS)[number];

interface Lottery {
  /** The prizes of a draw, in order. Each has so many numbers of so many digits. */
  prizes: [count: number, digits: number][];
  plays: Play[];
}

const VIETNAM_NUMBERS = 27;

const last = (length: number) => (numbers: Numbers) => (numbers[0] ?? "").slice(-length);
const digitAt = (position: number) => (numbers: Numbers) => (numbers[0] ?? "").charAt(position - 1);
const bottom = (numbers: Numbers): string => numbers[1] ?? "";

export const lotteries: Record<LotteryKind, Lottery> = {
  five: {
    prizes: [[1, 5]],
    plays: [
      ...([2, 3, 5] as const).flatMap((length) => [
        straight(`last${length}`, length, last(length)),
        anyOrder(`any${length}`, length, last(length)),
      ]),
      ...[1, 2, 3, 4, 5].map((position) => straight(`position${position}`, 1, digitAt(position))),
      eitherOf("size", ["big", "small"], (digit) => digit >= 5, last(1)),
      eitherOf("parity", ["odd", "even"], (digit) => digit % 2 === 1, last(1)),
    ],
  },
  vietnam: {
    prizes: [
      [1, 5],
      [1, 5],
      [2, 5],
      [6, 5],
      [4, 4],
      [6, 4],
      [3, 3],
      [4, 2],
    ],
    plays: [
      straight("de", 2, last(2)),
      everyEnding("lo", VIETNAM_NUMBERS),
      straight("cang3", 3, last(3)),
      ...[2, 3, 4].map((count) => allEndings(`xien${count}`, count, VIETNAM_NUMBERS)),
    ],
  },
  thai: {
    prizes: [
      [1, 6],
      [1, 2],
    ],
    plays: [
      straight("top3", 3, last(3)),
      anyOrder("top3any", 3, last(3)),
      straight("top2", 2, last(2)),
      straight("bottom2", 2, bottom),
      runningDigit("runTop", 3, last(3)),
      runningDigit("runBottom", 2, bottom),
    ],
  },
};

export function findPlay(kind: LotteryKind, code: string): Play | undefined {
  const wanted = code.trim().toLowerCase();
  return lotteries[kind].plays.find((play) => play.code.toLowerCase() === wanted);
}

/** How many digits each of a draw's numbers has. */
export function lengthsOf(kind: LotteryKind): number[] {
  return lotteries[kind].prizes.flatMap(([count, digits]) => Array<number>(count).fill(digits));
}

/** Each digit, from the left of the first number on, is floor(f × 10). */
export function drawNumbers(kind: LotteryKind, floats: Floats): Numbers {
  return lengthsOf(kind).map((length) =>
    Array.from({ length }, () => Math.floor(floats() * 10)).join(""),
  );
}
