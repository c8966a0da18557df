import { DICE_RETURN } from "./dice.ts";
import { currentFishing, isFishingId } from "./fishing.ts";
import type { Fraction } from "./fraction.ts";
import { reelReturn, slotReturn } from "./slots/slot-return.ts";
import { currentMaths, isSlotId } from "./slots/versions.ts";

/** The return in percent of each bet or way to play. A new house game adds its line. */
const returnsByGame: Record<string, () => number[]> = {
  dice: () => [DICE_RETURN * 100],
};

/** Every return that a house game's rules can give, in percent. Empty for any other game. */
export function theoreticalReturns(gameId: string): number[] {
  if (isFishingId(gameId)) return [currentFishing(gameId).maths.returnPercent];
  if (!isSlotId(gameId)) return returnsByGame[gameId]?.() ?? [];
  // Until the jackpot is won, a slot that shares it returns only what its reels do.
  const { maths } = currentMaths(gameId);
  return [reelReturn(maths), slotReturn(maths)].map(percentOf);
}

function percentOf({ numerator, denominator }: Fraction): number {
  return Number((numerator * 100_000_000n) / denominator) / 1_000_000;
}
