import type { ComponentType } from "react";
import { fishingVersions } from "#maths/games/fishing";
import { slotVersions } from "#maths/games/slots/versions";
import { bingoTimetables } from "#maths/tables/timetable";
import * as arcade from "./arcade-outcomes.tsx";
import * as plain from "./plain-outcomes.tsx";
import { ShotResult } from "./shot-result.tsx";
import { SlotResult } from "./slot-result.tsx";
import * as tables from "./table-outcomes.tsx";

export interface OutcomeProps<Outcome = unknown, Bet = unknown> {
  gameId: string;
  mathsVersion: number;
  outcome: Outcome;
  /** Missing when only seeds are checked. `outcome` is then what `outcomeDraws` gives. */
  bet?: Bet;
}

type Drawing = ComponentType<OutcomeProps<never, never>>;

function engine(games: object, drawing: Drawing): Record<string, Drawing> {
  return Object.fromEntries(Object.keys(games).map((gameId) => [gameId, drawing]));
}

/** How each game's outcome is drawn. A game without a line here is shown as plain numbers. */
const drawings: Record<string, Drawing> = {
  dice: plain.DiceRoll,
  limbo: arcade.LimboResult,
  keno: arcade.KenoResult,
  plinko: arcade.PlinkoResult,
  mines: arcade.MinesResult,
  "colour-game": arcade.ColourResult,
  "lucky-scratch": arcade.ScratchResult,
  "jacks-or-better": arcade.PokerResult,
  ...engine(slotVersions, SlotResult),
  ...engine(fishingVersions, ShotResult),
  baccarat: tables.BaccaratResult,
  roulette: tables.RouletteResult,
  "sic-bo": tables.SicBoResult,
  ...engine(bingoTimetables, tables.BingoResult),
  "bingo-card": tables.DealtCard,
};

export function hasDrawing(gameId: string): boolean {
  return gameId in drawings;
}

export function drawingOf(gameId: string): ComponentType<OutcomeProps> {
  return (drawings[gameId] ?? plain.Numbers) as ComponentType<OutcomeProps>;
}
