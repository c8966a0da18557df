import { addFractions, type Fraction } from "../fraction.ts";
import { wildMultiplierOf } from "./find-wins.ts";
import { jackpotReturn } from "./jackpot.ts";
import { creditsOf, dropsOf } from "./play-slot.ts";
import {
  awardFor,
  cascades,
  countOf,
  creditsPerStakeOf,
  pathCountOf,
  rowsOf,
  SCATTER,
  type SlotMaths,
  shownAt,
  WILD,
} from "./slot-maths.ts";

/** The exact return, with the jackpot if the slot shares it. */
export function slotReturn(maths: SlotMaths): Fraction {
  return maths.jackpot ? addFractions(reelReturn(maths), jackpotReturn) : reelReturn(maths);
}

/**
 * A free spin is an independent spin of the same reels, so:
 * return = expected win of a spin × (1 + expected free spins × multiplier).
 */
export function reelReturn(maths: SlotMaths): Fraction {
  const positions = productOf(maths.reels.map((strip) => strip.length));
  const credits = cascades(maths) ? BigInt(maths.countedCredits) : countRuns(maths);
  return {
    numerator: credits * (positions + multipliedFreeSpins(maths)),
    denominator: positions * positions * BigInt(creditsPerStakeOf(maths)),
  };
}

/** Plays the paid spin at every position of the reels. A cascade has no shorter exact count. */
export function creditsOverEveryStop(maths: SlotMaths, stops: number[] = []): number {
  const strip = maths.reels[stops.length];
  if (!strip) return creditsOf(dropsOf(maths, stops));
  let total = 0;
  for (let stop = 0; stop < strip.length; stop += 1) {
    total += creditsOverEveryStop(maths, [...stops, stop]);
  }
  return total;
}

/** The credits of a spin, summed over every position of the reels without visiting each. */
function countRuns(maths: SlotMaths): bigint {
  let total = 0n;
  for (const [symbol, awards] of Object.entries(maths.pays)) {
    for (let run = 1; run <= maths.reels.length; run += 1) {
      total += timesPaid(maths, symbol, run) * BigInt(awardFor(maths, awards, run));
    }
  }
  // Every line has the same expected win.
  return "lineCount" in maths ? total * BigInt(pathCountOf(maths)) : total;
}

/** How often exactly this run is paid. Reels are independent, so their counts multiply. */
function timesPaid(maths: SlotMaths, symbol: string, run: number): bigint {
  const rowsRead = "lineCount" in maths ? 1 : maths.rows;
  const counts = maths.reels.map((strip, reel) => {
    if (reel > run) return strip.length;
    const matches = viewsOf(strip, rowsRead).map(
      (view) => countOf(symbol, view) + countOf(WILD, view) * wildMultiplierOf(maths),
    );
    if (reel === run) return matches.filter((count) => count === 0).length;
    return matches.reduce((total, count) => total + count, 0);
  });
  return productOf(counts);
}

/** Free spins times their multiplier, summed over every position of the reels. */
function multipliedFreeSpins(maths: SlotMaths): bigint {
  if (!("freeSpins" in maths)) return 0n;
  const freeSpins = positionsByScatterCount(maths).reduce(
    (total, positions, scatters) => total + positions * awardFor(maths, maths.freeSpins, scatters),
    0,
  );
  return BigInt(freeSpins) * BigInt(maths.freeSpinMultiplier);
}

/** Item n is the number of positions that show n scatters. */
function positionsByScatterCount(maths: SlotMaths): number[] {
  let positions = [1];
  for (const strip of maths.reels) {
    const next: number[] = [];
    for (const view of viewsOf(strip, rowsOf(maths))) {
      const shown = countOf(SCATTER, view);
      positions.forEach((count, before) => {
        next[before + shown] = (next[before + shown] ?? 0) + count;
      });
    }
    positions = next;
  }
  return positions;
}

function viewsOf(strip: string, rows: number): string[] {
  return Array.from(strip, (_, stop) => shownAt(strip, stop, rows));
}

function productOf(numbers: number[]): bigint {
  return numbers.reduce((product, factor) => product * BigInt(factor), 1n);
}
