import type { ComponentType } from "react";
import type { Game } from "#contract/catalog";
import { lazyPart } from "#player/ui/feature.tsx";

export interface OutcomeProps<Outcome = unknown, Bet = unknown> {
  gameId: string;
  mathsVersion: number;
  outcome: Outcome;
  /** Missing when only seeds are checked. `outcome` is then the game's draw. */
  bet?: Bet;
}

/** What the `index.ts` of a game's folder exports. */
export interface GameView {
  Screen: ComponentType<{ game: Game }>;
  /** A round's outcome, in history and on the fairness page. */
  Result: ComponentType<OutcomeProps<never, never>>;
}

/** Each game loads as a chunk of its own. */
export function view(load: () => Promise<GameView>): GameView {
  return {
    Screen: lazyPart<"Screen", { game: Game }>(load, "Screen"),
    Result: lazyPart<"Result", OutcomeProps<never, never>>(load, "Result"),
  };
}
