import type { Win } from "#maths/games/slots/find-wins";
import { type Drop, fateOf, windowAt } from "#maths/games/slots/play-slot";
import { type SlotMaths, WILD } from "#maths/games/slots/slot-maths";

/** What the machine shows at one moment. */
export interface SlotScene {
  window: string[];
  gold?: string[];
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
  /** The tax that was taken from the jackpot. */
  withheld?: string;
}

/** Before the first spin the first two reels share nothing, so that nothing looks like a near win. */
export function restingScene(maths: SlotMaths): SlotScene {
  const stops = maths.reels.map((strip, reel) => strip.indexOf("12341".charAt(reel)) - 1);
  const isQuiet = ([first = "", second = ""]: string[]): boolean =>
    [...second].every((symbol) => symbol !== WILD && !first.includes(symbol));
  const windows = Array.from(maths.reels[1] ?? "", (_, stop) =>
    windowAt(maths, [stops[0] ?? 0, stop, ...stops.slice(2)]),
  );
  return {
    window: windows.find(isQuiet) ?? windowAt(maths, stops),
    stopped: stops.length,
    wins: [],
  };
}

/** How far each symbol of the next window falls when this drop's winners leave. */
export function fallsAfter(maths: SlotMaths, drop: Drop): number[][] {
  return drop.window.map((shown, reel) => {
    const keptRows = [...shown].flatMap((_, row) =>
      fateOf(maths, drop, reel, row) === "leaves" ? [] : [row],
    );
    const gone = shown.length - keptRows.length;
    const arrivals = Array.from({ length: gone }, () => gone);
    return [...arrivals, ...keptRows.map((row, index) => gone + index - row)];
  });
}

export function turnsAnyWild(maths: SlotMaths, drop: Drop): boolean {
  return drop.window.some((shown, reel) =>
    [...shown].some((_, row) => fateOf(maths, drop, reel, row) === "turnsWild"),
  );
}
