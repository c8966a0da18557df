/** W is the wild, S the scatter, 1 to 4 the theme's pictures, and the rest are card ranks. */
export const SYMBOLS = "WS1234AKQJ";
export const WILD = "W";
export const SCATTER = "S";
export const ROWS = 3;
/** The fewest symbols that win a line, and the fewest scatters that start free spins. */
export const SHORTEST_RUN = 3;

/** What three, four and five of something give. */
type ByCount = readonly [three: number, four: number, five: number];

/** One released version of a slot. Every number in it is whole. */
export interface SlotMaths {
  /** Five circular strips, a character a symbol. The first holds no wild. */
  reels: readonly string[];
  /** How many of `PAYLINES` are played. The stake is shared evenly among them. */
  lineCount: 10 | 20;
  /** In credits. A credit is the stake on one line. */
  pays: Readonly<Record<string, ByCount>>;
  freeSpins: ByCount;
  freeSpinMultiplier: number;
}

/** The row that a line crosses on each reel, with 0 at the top. */
const PAYLINES = [
  ...["11111", "00000", "22222", "01210", "21012", "00122", "22100", "10001", "12221", "10121"],
  ...["12101", "01110", "21112", "01010", "21212", "11011", "11211", "00200", "22022", "02220"],
].map((rows) => Array.from(rows, Number));

export function paylinesOf(maths: SlotMaths): number[][] {
  return PAYLINES.slice(0, maths.lineCount);
}

export function awardFor(awards: ByCount | undefined, count: number): number {
  return awards?.[Math.min(count, 5) - SHORTEST_RUN] ?? 0;
}

export function countOf(symbol: string, symbols: string): number {
  return symbols.split(symbol).length - 1;
}

/** The symbols that a reel shows, from the top, when it stops at this position. */
export function shownAt(strip: string, stop: number): string {
  return (strip + strip).slice(stop, stop + ROWS);
}
