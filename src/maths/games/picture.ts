import { cardText } from "./card-text.ts";

export interface Tile {
  text: string | number;
  /** Chosen is the player's, drawn is the game's, and a hit or a miss is where they met. */
  look?: "chosen" | "drawn" | "hit" | "miss";
}

/** A shaded range and one mark on a scale. */
export interface Bar {
  scale: [from: number, to: number];
  range: [from: number, to: number];
  mark: number;
}

/** One part of a round's replay in the back office. The slot engine draws its own reels. */
export type Picture = { caption: string; tiles?: Tile[]; columns?: number; bar?: Bar } | "reels";

export function cardTiles(cards: string[]): Tile[] {
  return cards.map((card) => ({ text: cardText(card) }));
}
