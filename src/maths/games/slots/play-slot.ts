import type { Floats } from "../../fairness.ts";
import { type Money, scale } from "../../money.ts";
import { findWins, isWinning, type Win } from "./find-wins.ts";
import { drawJackpotTicket } from "./jackpot.ts";
import {
  awardFor,
  type CascadeMaths,
  cascades,
  countOf,
  creditsPerStakeOf,
  GOLD,
  rowsOf,
  SCATTER,
  type SlotMaths,
  shownAt,
  WILD,
} from "./slot-maths.ts";

/** Circular strips could otherwise cascade for ever. */
export const MOST_DROPS = 12;

export interface SlotOutcome {
  /** Where each reel stopped: the paid spin first, then any free spins. */
  stops: number[][];
  /** What the reels paid in the whole round. */
  credits: number;
  jackpotTicket?: number;
}

/** One full window and what it pays. Only a cascade has more than one in a spin. */
export interface Drop {
  window: string[];
  /** Which of its symbols are gold, in a slot that has any. */
  gold?: string[];
  wins: Win[];
  multiplier: number;
  credits: number;
}

export function windowAt(maths: SlotMaths, stops: number[]): string[] {
  return maths.reels.map((strip, reel) => shownAt(strip, stops[reel] ?? 0, rowsOf(maths)));
}

export function freeSpinsWon(maths: SlotMaths, window: string[]): number {
  if (!("freeSpins" in maths)) return 0;
  return awardFor(maths, maths.freeSpins, countOf(SCATTER, window.join("")));
}

export function dropsOf(maths: SlotMaths, stops: number[], isFreeSpin = false): Drop[] {
  const multiplier = isFreeSpin && "freeSpins" in maths ? maths.freeSpinMultiplier : 1;
  if (cascades(maths)) return cascade(maths, stops, multiplier);
  return [dropOf(maths, windowAt(maths, stops), multiplier)];
}

function dropOf(maths: SlotMaths, window: string[], multiplier: number): Drop {
  const wins = findWins(maths, window, multiplier);
  return { window, wins, multiplier, credits: creditsOf(wins) };
}

export function goldAt(maths: SlotMaths, stops: number[]): string[] | undefined {
  if (maths.mechanic !== "golden") return undefined;
  return maths.gold.map((marks, reel) => shownAt(marks, stops[reel] ?? 0, maths.rows));
}

function cascade(maths: CascadeMaths, stops: number[], spinMultiplier: number): Drop[] {
  const { multipliers, reels, rows } = maths;
  const drops: Drop[] = [];
  let [tops, window, gold] = [stops, windowAt(maths, stops), goldAt(maths, stops)];

  for (;;) {
    const rung = multipliers[Math.min(drops.length, multipliers.length - 1)] ?? 1;
    const drop = dropOf(maths, window, rung * spinMultiplier);
    drop.gold = gold;
    drops.push(drop);
    if (drop.wins.length === 0 || drops.length === MOST_DROPS) return drops;

    const kept = reels.map((_, reel) => keptOn(maths, drop, reel));
    const gaps = kept.map(({ symbols }) => rows - symbols.length);
    tops = tops.map((top, reel) => top - (gaps[reel] ?? 0));
    window = windowAt(maths, tops).map(
      (shown, reel) => shown.slice(0, gaps[reel]) + kept[reel]?.symbols,
    );
    gold = goldAt(maths, tops)?.map(
      (marks, reel) => marks.slice(0, gaps[reel]) + kept[reel]?.marks,
    );
  }
}

/** What becomes of one cell when a cascade moves on. */
export function fateOf(
  maths: SlotMaths,
  { window, gold, wins }: Pick<Drop, "window" | "gold" | "wins">,
  reel: number,
  row: number,
): "stays" | "leaves" | "turnsWild" {
  if (!isWinning(maths, wins, { reel, row, symbol: window[reel]?.charAt(row) ?? "" }))
    return "stays";
  return gold?.[reel]?.[row] === GOLD ? "turnsWild" : "leaves";
}

function keptOn(maths: CascadeMaths, drop: Drop, reel: number): { symbols: string; marks: string } {
  const kept = { symbols: "", marks: "" };
  for (let row = 0; row < maths.rows; row += 1) {
    const fate = fateOf(maths, drop, reel, row);
    if (fate === "leaves") continue;
    kept.symbols += fate === "stays" ? drop.window[reel]?.[row] : WILD;
    kept.marks += fate === "stays" ? (drop.gold?.[reel]?.[row] ?? "") : ".";
  }
  return kept;
}

/** Decides a whole round: one float a reel and spin, then one for the jackpot if there is one. */
export function drawSlot(maths: SlotMaths, floats: Floats): SlotOutcome {
  const drawStops = (): number[] => maths.reels.map((strip) => Math.floor(floats() * strip.length));
  const paid = drawStops();
  const free = Array.from({ length: freeSpinsWon(maths, windowAt(maths, paid)) }, drawStops);
  const stops = [paid, ...free];
  const credits = creditsOf(stops.flatMap((spin, index) => dropsOf(maths, spin, index > 0)));
  if (!maths.jackpot) return { stops, credits };
  return { stops, credits, jackpotTicket: drawJackpotTicket(floats) };
}

export function slotPayout(maths: SlotMaths, stake: Money, credits: number): Money {
  return scale(stake, BigInt(credits), BigInt(creditsPerStakeOf(maths)));
}

export function creditsOf(wins: { credits: number }[]): number {
  return wins.reduce((total, { credits }) => total + credits, 0);
}
