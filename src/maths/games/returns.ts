import { isTableId } from "../tables/timetable.ts";
import { mathsOf } from "../tables/versions.ts";
import { colourReturn } from "./arcade/colour-game.ts";
import { numbersBelow } from "./arcade/counting.ts";
import { BEST_PLAY_RETURN } from "./arcade/jacks-or-better.ts";
import { kenoReturn, MOST_KENO_PICKS } from "./arcade/keno.ts";
import { LIMBO_TARGETS, limboReturn } from "./arcade/limbo.ts";
import { MINES_RETURN } from "./arcade/mines.ts";
import { PLINKO_RISKS, plinkoReturn } from "./arcade/plinko.ts";
import { scratchReturn } from "./arcade/scratch.ts";
import { DICE_RETURN } from "./dice.ts";
import { currentFishing, isFishingId } from "./fishing.ts";
import type { Fraction } from "./fraction.ts";
import { reelReturn, slotReturn } from "./slots/slot-return.ts";
import { currentMaths, isSlotId } from "./slots/versions.ts";

/** The return in percent of each bet or way to play. A new house game adds its line. */
const returnsByGame: Record<string, () => number[]> = {
  dice: () => [DICE_RETURN * 100],
  limbo: () => Object.values(LIMBO_TARGETS).map((target) => percentOf(limboReturn({ target }))),
  keno: () => numbersBelow(MOST_KENO_PICKS).map((fewer) => percentOf(kenoReturn(fewer + 1))),
  mines: () => [percentOf(MINES_RETURN)],
  plinko: () => PLINKO_RISKS.map(plinkoReturn).map(percentOf),
  "colour-game": () => [percentOf(colourReturn)],
  "lucky-scratch": () => [percentOf(scratchReturn)],
  // Best play is only the ceiling: poor holds return less.
  "jacks-or-better": () => [0, percentOf(BEST_PLAY_RETURN)],
};

/** Every return that a house game's rules can give, in percent. Empty for any other game. */
export function theoreticalReturns(gameId: string): number[] {
  if (isFishingId(gameId)) return [currentFishing(gameId).maths.returnPercent];
  if (isTableId(gameId)) {
    const { spots, returnOf } = mathsOf(gameId);
    return spots.map((spot) => percentOf(returnOf(spot)));
  }
  if (!isSlotId(gameId)) return returnsByGame[gameId]?.() ?? [];
  // Until the jackpot is won, a slot that shares it returns only what its reels do.
  const { maths } = currentMaths(gameId);
  return [reelReturn(maths), slotReturn(maths)].map(percentOf);
}

function percentOf({ numerator, denominator }: Fraction): number {
  return Number((numerator * 100_000_000n) / denominator) / 1_000_000;
}
