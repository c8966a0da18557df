import { awardFor, countOf, SCATTER, type SlotMaths, shownAt, WILD } from "./slot-maths.ts";

export interface Fraction {
  numerator: bigint;
  denominator: bigint;
}

/**
 * The exact return. Every line has the same expected win, and a free spin is an independent spin
 * of the same reels, so: return = line win × (1 + expected free spins × multiplier).
 */
export function slotReturn(maths: SlotMaths): Fraction {
  const positions = productOf(maths.reels.map((strip) => strip.length));
  const freeSpins = waysByScatterCount(maths.reels).reduce(
    (total, ways, scatters) => total + BigInt(ways * awardFor(maths.freeSpins, scatters)),
    0n,
  );
  const spinsPaid = positions + freeSpins * BigInt(maths.freeSpinMultiplier);
  return { numerator: creditsOnOneLine(maths) * spinsPaid, denominator: positions * positions };
}

/** Such as "96.12%", rounded down. */
export function showPercent({ numerator, denominator }: Fraction): string {
  return `${(Number((numerator * 10_000n) / denominator) / 100).toFixed(2)}%`;
}

/** Summed over every position of the reels. */
function creditsOnOneLine({ reels, pays }: SlotMaths): bigint {
  let total = 0n;
  for (const [symbol, awards] of Object.entries(pays)) {
    for (let run = 1; run <= reels.length; run += 1) {
      total += waysOfRun(reels, symbol, run) * BigInt(awardFor(awards, run));
    }
  }
  return total;
}

/** The positions at which a line starts with exactly `run` of this symbol or wilds. */
function waysOfRun(reels: readonly string[], symbol: string, run: number): bigint {
  const choices = reels.map((strip, reel) => {
    const matching = countOf(symbol, strip) + (reel === 0 ? 0 : countOf(WILD, strip));
    if (reel < run) return matching;
    return reel === run ? strip.length - matching : strip.length;
  });
  return productOf(choices);
}

/** Item n is the number of positions that show n scatters. */
function waysByScatterCount(reels: readonly string[]): number[] {
  let ways = [1];
  for (const strip of reels) {
    const next: number[] = [];
    for (let stop = 0; stop < strip.length; stop += 1) {
      const shown = countOf(SCATTER, shownAt(strip, stop));
      ways.forEach((count, before) => {
        next[before + shown] = (next[before + shown] ?? 0) + count;
      });
    }
    ways = next;
  }
  return ways;
}

function productOf(numbers: number[]): bigint {
  return numbers.reduce((product, factor) => product * BigInt(factor), 1n);
}
