import { numbersBelow } from "../counting.ts";
import type { Game } from "../definition.ts";
import { arcadeListing, inSteps, type StepMaths } from "../house-maths.ts";
import type { Tile } from "../picture.ts";
import {
  drawMineOrder,
  endMines,
  gemsPayout,
  MINES_RETURN,
  type Minefield,
  type MinesBet,
  MOST_MINES,
  mostGems,
  TILES,
} from "./mines.ts";

interface Move {
  tile?: number;
  cashOut?: true;
}

const LAST_TILE = TILES - 1;

const first = inSteps<MinesBet, number[], Minefield, Move>({
  draw: drawMineOrder,
  play(order, stake, bet, moves) {
    const opened = moves.flatMap(({ tile }) => tile ?? []);
    const ending = endMines(stake, bet, order, opened);
    const isOver =
      ending.outcome.mines.some((tile) => opened.includes(tile)) ||
      moves.some(({ cashOut }) => cashOut) ||
      opened.length === mostGems(bet);
    return isOver ? ending : { outcome: { opened } };
  },
  movesIn: ({ opened }) => [...opened.map((tile) => ({ tile })), { cashOut: true }],
  returns: () => [MINES_RETURN],
  bet: (z) => z.strictObject({ mines: z.number().int().min(1).max(MOST_MINES) }),
  move: (z) =>
    z
      .strictObject({
        tile: z.number().int().min(0).max(LAST_TILE).optional(),
        cashOut: z.literal(true).optional(),
      })
      .refine(
        ({ tile, cashOut }) => (tile === undefined) !== (cashOut === undefined),
        'must be either {"tile": number} or {"cashOut": true}',
      ),
  checkMove(earlier, { tile, cashOut }) {
    if (cashOut) return earlier.length === 0 ? "nothing_to_cash_out" : undefined;
    return earlier.some((other) => other.tile === tile) ? "tile_already_open" : undefined;
  },
  defaultMove: (earlier) => (earlier.length === 0 ? "refund" : { cashOut: true }),
  largestPayout: (stake, bet) => gemsPayout(stake, bet, mostGems(bet)),
  picture({ outcome: { opened, mines = [] } }) {
    const tiles = numbersBelow(TILES).map((place): Tile => {
      const turn = opened.indexOf(place) + 1;
      if (mines.includes(place)) return { text: "✹", look: turn > 0 ? "miss" : "drawn" };
      return turn > 0 ? { text: turn, look: "hit" } : { text: "" };
    });
    return [{ caption: "The tiles in the order opened, and the mines.", tiles, columns: 5 }];
  },
});

export const mines: Game<StepMaths> = {
  listing: arcadeListing({ name: "Mines", studio: "EH_ORIGINALS", minStake: "0.50", hot: true }),
  versions: [first],
};
