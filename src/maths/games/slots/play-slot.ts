import type { Floats } from "../../fairness.ts";
import { type Money, scale } from "../../money.ts";
import { findWins, isWinning, type Win } from "./find-wins.ts";
import { drawJackpotTicket } from "./jackpot.ts";
import {
  awardFor,
  type CascadeMaths,
  countOf,
  creditsPerStakeOf,
  rowsOf,
  SCATTER,
  type SlotMaths,
  shownAt,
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
  if (maths.mechanic === "cascade") return cascade(maths, stops);
  const multiplier = isFreeSpin && "freeSpins" in maths ? maths.freeSpinMultiplier : 1;
  return [dropOf(maths, windowAt(maths, stops), multiplier)];
}

function dropOf(maths: SlotMaths, window: string[], multiplier: number): Drop {
  const wins = findWins(maths, window, multiplier);
  return { window, wins, multiplier, credits: creditsOf(wins) };
}

function cascade(maths: CascadeMaths, stops: number[]): Drop[] {
  const { multipliers, reels, rows } = maths;
  const tops = [...stops];
  const drops: Drop[] = [];
  let window = windowAt(maths, stops);

  for (;;) {
    const multiplier = multipliers[Math.min(drops.length, multipliers.length - 1)] ?? 1;
    const drop = dropOf(maths, window, multiplier);
    drops.push(drop);
    if (drop.wins.length === 0 || drops.length === MOST_DROPS) return drops;

    window = reels.map((strip, reel) => {
      const kept = keptOn(maths, drop, reel);
      const top = (tops[reel] ?? 0) - (rows - kept.length);
      tops[reel] = top;
      return shownAt(strip, top, rows - kept.length) + kept;
    });
  }
}

function keptOn(maths: SlotMaths, { window, wins }: Drop, reel: number): string {
  const shown = window[reel] ?? "";
  let kept = "";
  for (let row = 0; row < shown.length; row += 1) {
    const symbol = shown.charAt(row);
    if (!isWinning(maths, wins, { reel, row, symbol })) kept += symbol;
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
