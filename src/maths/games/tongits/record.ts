import { CARDS } from "../../poker/deck.ts";
import type { Move } from "./moves.ts";
import { billsOf, totalOf } from "./payments.ts";
import { DEALT_COUNT, deal, isLegal, makeMove, type Tongits } from "./play.ts";

/** A hand of Tongits as its players saw it at the end, when every hand is shown. */
export interface TongitsRecord {
  kind: "tongits";
  /** The cards that were dealt and drawn, in that order. The rest of the stock stays secret. */
  cards: string[];
  moves: Move[];
  /** The stakes that each player owed the winner. Null for a void hand. */
  owed: number[] | null;
}

export function recordOf(game: Tongits, deck: string[], moves: Move[]): TongitsRecord {
  const cards = deck.slice(0, deck.length - game.stock.length);
  return { kind: "tongits", cards, moves, owed: owedIn(game) };
}

function owedIn(game: Tongits): number[] | null {
  return game.ending && billsOf(game, game.ending).map(totalOf);
}

/** The hand at its end, if every move was legal and the payments follow from them. */
export function replayRecord({ cards, moves, owed }: TongitsRecord): Tongits | undefined {
  const draws = moves.filter(({ kind }) => kind === "draw").length;
  if (cards.length !== DEALT_COUNT + draws) return undefined;
  const game = deal(CARDS.map((_, index) => cards[index] ?? ""));
  for (const move of moves) {
    if (!isLegal(game, move)) return undefined;
    makeMove(game, move);
  }
  return String(owedIn(game)) === String(owed) ? game : undefined;
}
