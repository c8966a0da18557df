import { drawDice, drawKeno, drawLimbo } from "./draws.ts";
import type { Floats } from "./fairness.ts";
import { drawColours } from "./games/arcade/colour-game.ts";
import { drawPokerCards } from "./games/arcade/jacks-or-better.ts";
import { drawMineOrder } from "./games/arcade/mines.ts";
import { drawPlinko } from "./games/arcade/plinko.ts";
import { drawScratchCard } from "./games/arcade/scratch.ts";
import { drawShot, fishingVersions } from "./games/fishing.ts";
import { drawSlot } from "./games/slots/play-slot.ts";
import type { SlotMaths } from "./games/slots/slot-maths.ts";
import { slotVersions } from "./games/slots/versions.ts";
import { drawNumbers, lotteryVersions } from "./lottery/lotteries.ts";
import { drawCard } from "./tables/bingo.ts";
import { tableVersions } from "./tables/versions.ts";

type DrawsByVersion = Record<number, (floats: Floats) => unknown>;

/** The draws of all the games on one engine, each of which lists its maths from version 1 on. */
function engineDraws<Maths>(
  games: Record<string, Maths[]>,
  draw: (maths: Maths, floats: Floats) => unknown,
): Record<string, DrawsByVersion> {
  const byVersion = (versions: Maths[]): DrawsByVersion =>
    Object.fromEntries(
      versions.map((maths, index) => [index + 1, (floats: Floats) => draw(maths, floats)]),
    );
  return Object.fromEntries(
    Object.entries(games).map(([gameId, versions]) => [gameId, byVersion(versions)]),
  );
}

/** How each game turns seeds into its outcome, by maths version. A released version never changes. */
export const outcomeDraws: Record<string, DrawsByVersion> = {
  dice: { 1: drawDice },
  limbo: { 1: drawLimbo },
  keno: { 1: drawKeno },
  mines: { 1: drawMineOrder },
  plinko: { 1: drawPlinko },
  "colour-game": { 1: drawColours },
  "lucky-scratch": { 1: drawScratchCard },
  "jacks-or-better": { 1: drawPokerCards },
  ...engineDraws<SlotMaths>(slotVersions, drawSlot),
  ...engineDraws(fishingVersions, drawShot),
  ...engineDraws(tableVersions, (maths, floats) => maths.draw(floats)),
  "bingo-card": { 1: drawCard },
  ...engineDraws(lotteryVersions, drawNumbers),
};
