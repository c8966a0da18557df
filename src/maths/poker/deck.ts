import { hashSeed as sha256 } from "../fairness.ts";

export const CARDS = [..."CDHS"].flatMap((suit) => [..."23456789TJQKA"].map((rank) => rank + suit));

/** What proves that a card lay at a place in the deck, and tells nothing of any other. */
export interface Opening {
  place: number;
  card: string;
  salt: string;
}

export interface Proof {
  commitments: string[];
  openings: Opening[];
}

interface SeenHand {
  deckHash: string;
  board: string[];
  /** Clockwise from the left of the button. Cards that were not shown are null. */
  players: { cards: string[] | null }[];
}

export function commitmentOf({ place, card, salt }: Opening): string {
  return sha256(`${place}:${card}:${salt}`);
}

export function deckHashOf(commitments: string[]): string {
  return sha256(commitments.join(""));
}

/** Cards go round the table twice. */
export function holePlaces(player: number, playerCount: number): number[] {
  return [player, playerCount + player];
}

/** The board follows the hole cards. None is burnt, since no card's back can be seen. */
export function boardPlaces(size: number, playerCount: number): number[] {
  return Array.from({ length: size }, (_, index) => 2 * playerCount + index);
}

/** Whether the commitments are the deck's, and each card that was seen is the one committed to. */
export function checkHand(
  { deckHash, board, players }: SeenHand,
  { commitments, openings }: Proof,
): { isDeckSound: boolean; cards: (Opening & { isSound: boolean })[] } {
  const lay = (cards: string[], places: number[]): Omit<Opening, "salt">[] =>
    cards.map((card, index) => ({ card, place: places[index] ?? -1 }));
  const seen = [
    ...players.flatMap(({ cards }, index) => lay(cards ?? [], holePlaces(index, players.length))),
    ...lay(board, boardPlaces(board.length, players.length)),
  ];
  return {
    isDeckSound: commitments.length === CARDS.length && deckHashOf(commitments) === deckHash,
    cards: seen.map(({ place, card }) => {
      const salt = openings.find((opening) => opening.place === place)?.salt ?? "";
      const isOnce = seen.filter((other) => other.card === card).length === 1;
      const isCommitted = commitmentOf({ place, card, salt }) === commitments[place];
      return { place, card, salt, isSound: isOnce && isCommitted };
    }),
  };
}
