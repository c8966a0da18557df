import type { Floats } from "../../fairness.ts";
import { type Money, scale } from "../../money.ts";
import {
  awardFor,
  countOf,
  paylinesOf,
  SCATTER,
  type SlotMaths,
  shownAt,
  WILD,
} from "./slot-maths.ts";

export interface SlotOutcome {
  /** Where each reel stopped: the paid spin first, then any free spins. */
  stops: number[][];
  /** The whole round's win, in line stakes. */
  credits: number;
}

export interface LineWin {
  /** Counted from 1. */
  line: number;
  symbol: string;
  /** The row of each winning symbol, from the first reel. */
  rows: number[];
  credits: number;
}

export interface Spin {
  /** What each reel shows, from the top. */
  window: string[];
  wins: LineWin[];
  credits: number;
}

export function lineWins(maths: SlotMaths, window: string[], multiplier = 1): LineWin[] {
  return paylinesOf(maths).flatMap((rows, index) => {
    const symbols = rows.map((row, reel) => window[reel]?.[row]);
    const symbol = symbols[0] ?? "";
    const firstMiss = symbols.findIndex((other) => other !== symbol && other !== WILD);
    const run = firstMiss === -1 ? symbols.length : firstMiss;
    const credits = awardFor(maths.pays[symbol], run) * multiplier;
    return credits > 0 ? [{ line: index + 1, symbol, rows: rows.slice(0, run), credits }] : [];
  });
}

export function freeSpinsWon(maths: SlotMaths, window: string[]): number {
  return awardFor(maths.freeSpins, countOf(SCATTER, window.join("")));
}

export function windowAt(maths: SlotMaths, stops: number[]): string[] {
  return maths.reels.map((strip, reel) => shownAt(strip, stops[reel] ?? 0));
}

/** What a round's stops show and win, spin by spin. */
export function spinsOf(maths: SlotMaths, stops: number[][]): Spin[] {
  return stops.map((spinStops, index) => {
    const window = windowAt(maths, spinStops);
    const wins = lineWins(maths, window, index === 0 ? 1 : maths.freeSpinMultiplier);
    return { window, wins, credits: creditsOf(wins) };
  });
}

/** Decides a whole round, with one float a reel. Free spins win no more free spins. */
export function drawSlot(maths: SlotMaths, floats: Floats): SlotOutcome {
  const drawStops = (): number[] => maths.reels.map((strip) => Math.floor(floats() * strip.length));
  const paid = drawStops();
  const free = Array.from({ length: freeSpinsWon(maths, windowAt(maths, paid)) }, drawStops);
  const stops = [paid, ...free];
  return { stops, credits: creditsOf(spinsOf(maths, stops)) };
}

export function slotPayout(maths: SlotMaths, stake: Money, credits: number): Money {
  return scale(stake, BigInt(credits), BigInt(maths.lineCount));
}

function creditsOf(wins: { credits: number }[]): number {
  return wins.reduce((total, { credits }) => total + credits, 0);
}
