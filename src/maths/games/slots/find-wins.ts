import { awardFor, countOf, paylinesOf, type SlotMaths, WILD } from "./slot-maths.ts";

export interface Win {
  symbol: string;
  /** How many reels it covers, from the left. */
  run: number;
  /** Counted from 1. A win on ways has none. */
  line?: number;
  credits: number;
}

/** `window` is what each reel shows, from the top. */
export function findWins(maths: SlotMaths, window: string[], multiplier = 1): Win[] {
  return "lineCount" in maths
    ? lineWins(maths, window, multiplier)
    : wayWins(maths, window, multiplier);
}

export function wildMultiplierOf(maths: SlotMaths): number {
  return maths.mechanic === "classic" ? maths.wildMultiplier : 1;
}

function lineWins(maths: SlotMaths, window: string[], multiplier: number): Win[] {
  return paylinesOf(maths).flatMap((rows, index) => {
    const symbols = rows.map((row, reel) => window[reel]?.[row]);
    const symbol = symbols[0] ?? "";
    const firstMiss = symbols.findIndex((other) => other !== symbol && other !== WILD);
    const run = firstMiss === -1 ? symbols.length : firstMiss;
    const award = awardFor(maths, maths.pays[symbol], run);
    if (award === 0) return [];
    const wilds = countOf(WILD, symbols.slice(0, run).join(""));
    const credits = award * multiplier * wildMultiplierOf(maths) ** wilds;
    return [{ symbol, run, line: index + 1, credits }];
  });
}

/** A symbol pays its longest run, once for each way of picking one match from every reel of it. */
function wayWins(maths: SlotMaths, window: string[], multiplier: number): Win[] {
  const wins: Win[] = [];
  for (const symbol of new Set(window[0])) {
    let ways = 1;
    let run = 0;
    for (const shown of window) {
      const matches = countOf(symbol, shown) + countOf(WILD, shown);
      if (matches === 0) break;
      ways *= matches;
      run += 1;
    }
    const credits = awardFor(maths, maths.pays[symbol], run) * ways * multiplier;
    if (credits > 0) wins.push({ symbol, run, credits });
  }
  return wins;
}

/** Whether the symbol in one cell is part of any of these wins. */
export function isWinning(
  maths: SlotMaths,
  wins: Win[],
  cell: { reel: number; row: number; symbol: string },
): boolean {
  return wins.some(({ symbol, run, line }) => {
    if (cell.reel >= run) return false;
    if (line) return paylinesOf(maths)[line - 1]?.[cell.reel] === cell.row;
    return cell.symbol === symbol || cell.symbol === WILD;
  });
}
