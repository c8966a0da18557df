import { z } from "zod";
import {
  drawMineOrder,
  endMines,
  gemsPayout,
  type MinesBet,
  MOST_MINES,
  mostGems,
  TILES,
} from "#maths/games/arcade/mines";
import { defineRefusals } from "#platform/refusal";
import type { StepGame } from "../steps/step-game.ts";
import { listingOf } from "./listings.ts";

const refuse = defineRefusals({
  tile_already_open: { status: 409, field: "move", message: "That tile is open already." },
  nothing_to_cash_out: {
    status: 409,
    field: "move",
    message: "Open at least one tile before you cash out.",
  },
});

const move = z
  .strictObject({
    tile: z
      .number()
      .int()
      .min(0)
      .max(TILES - 1)
      .optional(),
    cashOut: z.literal(true).optional(),
  })
  .refine(
    ({ tile, cashOut }) => (tile === undefined) !== (cashOut === undefined),
    'must be either {"tile": number} or {"cashOut": true}',
  );

export const minesGame: StepGame<MinesBet, z.output<typeof move>> = {
  listing: listingOf("mines"),
  mathsVersion: 1,
  choice: z.strictObject({ mines: z.number().int().min(1).max(MOST_MINES) }),
  move,
  largestPayout: (stake, bet) => gemsPayout(stake, bet, mostGems(bet)),
  checkMove(earlier, { tile, cashOut }) {
    if (cashOut) return earlier.length === 0 ? refuse("nothing_to_cash_out") : undefined;
    return earlier.some((other) => other.tile === tile) ? refuse("tile_already_open") : undefined;
  },
  defaultMove: (earlier) => (earlier.length === 0 ? "refund" : { cashOut: true }),
  play(floats, stake, bet, moves) {
    const opened = moves.flatMap(({ tile }) => tile ?? []);
    const ending = endMines(stake, bet, drawMineOrder(floats), opened);
    const isOver =
      ending.outcome.mines.some((tile) => opened.includes(tile)) ||
      moves.some(({ cashOut }) => cashOut) ||
      opened.length === mostGems(bet);
    return isOver ? ending : { outcome: { opened } };
  },
};
