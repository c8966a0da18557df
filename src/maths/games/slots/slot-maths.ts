export const WILD = "W";
export const SCATTER = "S";
export const GOLD = "*";
/**
 * Every symbol, in the order of a symbol sheet. After the wild and the scatter come the theme's
 * four pictures, the card ranks, the seven and the bar, and four gems in lower case.
 */
const SYMBOLS = "WS1234AKQJ7Brsea";

/** The last award is for every reel, the one before it for one reel fewer, and so on. */
type Awards = readonly number[];

interface Machine {
  /** Circular strips, a character a symbol. The first holds no wild. */
  reels: readonly string[];
  /** In credits. */
  pays: Readonly<Record<string, Awards>>;
  /** Every spin feeds the shared jackpot and may win it. */
  jackpot?: true;
}

interface FreeSpins {
  /** For three, four and five scatters. */
  freeSpins: Awards;
  freeSpinMultiplier: number;
}

/** Three reels. A credit is the stake on one line, and each wild in a win multiplies it. */
interface ClassicMaths extends Machine {
  mechanic: "classic";
  lineCount: 1 | 3 | 5;
  wildMultiplier: number;
}

/** Five reels. A credit is the stake on one line. */
interface LinesMaths extends Machine, FreeSpins {
  mechanic: "lines";
  lineCount: 10 | 20;
}

/** Five reels, on which a symbol pays in any row. */
interface WaysMaths extends Machine, FreeSpins {
  mechanic: "ways";
  rows: 3 | 4;
  creditsPerStake: number;
}

/** Pays as ways do. Then the winning symbols leave, and the strip falls into their places. */
interface Cascading extends Machine {
  rows: 3 | 4;
  creditsPerStake: number;
  /** For the first drop, the second and so on. The last holds for all that follow. */
  multipliers: readonly number[];
  /** What `creditsOverEveryStop` gives. It takes seconds, so it is kept here and tested. */
  countedCredits: number;
}

interface PlainCascadeMaths extends Cascading {
  mechanic: "cascade";
}

/** A cascade in which a winning gold symbol stays, as a wild. Only a spin's first window gives free spins. */
interface GoldenMaths extends Cascading, FreeSpins {
  mechanic: "golden";
  /** For each strip, `GOLD` under each symbol that is gold. */
  gold: readonly string[];
}

export type CascadeMaths = PlainCascadeMaths | GoldenMaths;

/** One released version of a slot. Every number in it is whole. */
export type SlotMaths = ClassicMaths | LinesMaths | WaysMaths | CascadeMaths;

/** The row that a line crosses on each reel, with 0 at the top. */
const PAYLINES = {
  classic: toRows("111 000 222 012 210"),
  lines: toRows(
    "11111 00000 22222 01210 21012 00122 22100 10001 12221 10121 " +
      "12101 01110 21112 01010 21212 11011 11211 00200 22022 02220",
  ),
};

function toRows(lines: string): number[][] {
  return lines.split(" ").map((rows) => Array.from(rows, Number));
}

export function paylinesOf(maths: SlotMaths): number[][] {
  return "lineCount" in maths ? PAYLINES[maths.mechanic].slice(0, maths.lineCount) : [];
}

export function cascades(maths: SlotMaths): maths is CascadeMaths {
  return "multipliers" in maths;
}

export function rowsOf(maths: SlotMaths): number {
  return "rows" in maths ? maths.rows : 3;
}

/** The number of lines, or of ways. */
export function pathCountOf(maths: SlotMaths): number {
  return "lineCount" in maths ? maths.lineCount : maths.rows ** maths.reels.length;
}

export function creditsPerStakeOf(maths: SlotMaths): number {
  return "lineCount" in maths ? maths.lineCount : maths.creditsPerStake;
}

/** The symbols on this slot's strips, in the order of its symbol sheet. */
export function symbolsOf(maths: SlotMaths): string[] {
  return [...SYMBOLS].filter((symbol) => maths.reels.some((strip) => strip.includes(symbol)));
}

export function awardFor(maths: SlotMaths, awards: Awards | undefined, count: number): number {
  const reelsShort = Math.max(maths.reels.length - count, 0);
  return awards && reelsShort < awards.length ? (awards[awards.length - 1 - reelsShort] ?? 0) : 0;
}

export function countOf(symbol: string, symbols: string): number {
  let count = 0;
  for (let place = 0; place < symbols.length; place += 1) {
    if (symbols[place] === symbol) count += 1;
  }
  return count;
}

/** Some symbols of a circular strip, from any position, even a negative one. */
export function shownAt(strip: string, stop: number, count: number): string {
  const first = ((stop % strip.length) + strip.length) % strip.length;
  const shown = strip.slice(first, first + count);
  return shown.length < count ? shown + shownAt(strip, 0, count - shown.length) : shown;
}
