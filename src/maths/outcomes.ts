import type { Floats } from "./fairness.ts";
import { drawCard } from "./games/bingo/bingo.ts";
import { games } from "./games/registry.ts";
import { drawNumbers, LOTTERY_KINDS } from "./lottery/lotteries.ts";

type Draw = (floats: Floats) => unknown;

/** All that seeds can be turned into, by name. Each has its draws from maths version 1 on. */
export const outcomeDraws = new Map<string, Draw[]>([
  ...Object.entries(games).map(([gameId, { versions }]): [string, Draw[]] => [
    gameId,
    versions.map(({ draw }) => draw),
  ]),
  ["bingo-card", [drawCard]],
  ...LOTTERY_KINDS.map((kind): [string, Draw[]] => [
    `lottery-${kind}`,
    [(floats) => drawNumbers(kind, floats)],
  ]),
]);
