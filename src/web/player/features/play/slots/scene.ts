import { findWins, isWinning, type Win } from "#maths/games/slots/find-wins";
import { type Drop, freeSpinsWon, windowAt } from "#maths/games/slots/play-slot";
import type { SlotMaths } from "#maths/games/slots/slot-maths";

/** What the machine shows at one moment. */
export interface SlotScene {
  window: string[];
  /** How many reels have stopped, from the left. */
  stopped: number;
  wins: Win[];
  /** Set once a cascade has refilled the window: how many rows each symbol fell, by reel. */
  cascade?: { number: number; falls: number[][] };
  /** The winning symbols of a cascade are leaving. */
  isBursting?: boolean;
  /** The round so far. Missing until something has paid or the round is over. */
  paid?: { stake: bigint; payout: bigint };
  /** Number 0 announces them. */
  freeSpin?: { number: number; count: number };
  jackpot?: bigint;
}

/** Before the first spin the reels show no win. */
export function restingScene(maths: SlotMaths): SlotScene {
  for (let attempt = 0; ; attempt += 1) {
    const stops = maths.reels.map((strip, reel) => {
      const picture = strip.indexOf("12341".charAt(reel));
      return picture - 1 + attempt * reel;
    });
    const window = windowAt(maths, stops);
    const isQuiet = findWins(maths, window).length + freeSpinsWon(maths, window) === 0;
    if (isQuiet || attempt === 100) return { window, stopped: stops.length, wins: [] };
  }
}

/** How far each symbol of the next window falls when this drop's winners leave. */
export function fallsAfter(maths: SlotMaths, { window, wins }: Drop): number[][] {
  return window.map((shown, reel) => {
    const keptRows = [...shown].flatMap((symbol, row) =>
      isWinning(maths, wins, { reel, row, symbol }) ? [] : [row],
    );
    const gone = shown.length - keptRows.length;
    const arrivals = Array.from({ length: gone }, () => gone);
    return [...arrivals, ...keptRows.map((row, index) => gone + index - row)];
  });
}
