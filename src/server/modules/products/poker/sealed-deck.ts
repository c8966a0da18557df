import { randomBytes, randomInt } from "node:crypto";
import { CARDS, commitmentOf, deckHashOf, type Opening } from "#maths/poker/deck";
import type { Keyring } from "#platform/keyring";

const SALT_BYTES = 16;

export interface Deck {
  hash: string;
  cards: Opening[];
}

/** Shuffles a deck, gives each card a salt, and encrypts it all. */
export function sealNewDeck(keyring: Keyring): string {
  const left = [...CARDS];
  const cards = CARDS.map((_, place) => ({
    place,
    card: left.splice(randomInt(left.length), 1).join(),
    salt: randomBytes(SALT_BYTES).toString("hex"),
  }));
  const hash = deckHashOf(cards.map(commitmentOf));
  return keyring.seal([hash, ...cards.map(({ card, salt }) => card + salt)].join(" "));
}

export function openDeck(keyring: Keyring, sealed: string): Deck {
  const [hash = "", ...salted] = keyring.open(sealed).toString().split(" ");
  const cards = salted.map((text, place) => ({
    place,
    card: text.slice(0, 2),
    salt: text.slice(2),
  }));
  return { hash, cards };
}

export function cardsAt({ cards }: Deck, places: number[]): string[] {
  return places.flatMap((place) => cards[place]?.card ?? []);
}
