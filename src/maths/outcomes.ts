import { drawDice, drawKeno, drawLimbo, drawRoulette } from "./draws.ts";
import type { Floats } from "./fairness.ts";
import { drawSlot } from "./games/slots/play-slot.ts";
import type { SlotMaths } from "./games/slots/slot-maths.ts";
import { slotVersions } from "./games/slots/versions.ts";

type DrawsByVersion = Record<number, (floats: Floats) => unknown>;

function slotDraws(versions: SlotMaths[]): DrawsByVersion {
  return Object.fromEntries(
    versions.map((maths, index) => [index + 1, (floats: Floats) => drawSlot(maths, floats)]),
  );
}

/** How each game turns seeds into its outcome, by maths version. A released version never changes. */
export const outcomeDraws: Record<string, DrawsByVersion> = {
  dice: { 1: drawDice },
  limbo: { 1: drawLimbo },
  roulette: { 1: drawRoulette },
  keno: { 1: drawKeno },
  ...Object.fromEntries(
    Object.entries(slotVersions).map(([gameId, versions]) => [gameId, slotDraws(versions)]),
  ),
};
