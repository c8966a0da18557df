import { hashSeed as sha256 } from "../fairness.ts";

export const CARDS = [..."CDHS"].flatMap((suit) => [..."23456789TJQKA"].map((rank) => rank + suit));

/** What proves that a card lay at a place in the deck, and tells nothing of any other. */
export interface Opening {
  place: number;
  card: string;
  salt: string;
}

export function commitmentOf({ place, card, salt }: Opening): string {
  return sha256(`${place}:${card}:${salt}`);
}

export function deckHashOf(commitments: string[]): string {
  return sha256(commitments.join(""));
}

/** Hold'em's cards go round the table twice. This and the next count along the dealing order. */
export function holePlaces(player: number, playerCount: number): number[] {
  return [player, playerCount + player];
}

/** The board follows the hole cards. None is burnt, since no card's back can be seen. */
export function boardPlaces(size: number, playerCount: number): number[] {
  return Array.from({ length: size }, (_, index) => 2 * playerCount + index);
}
