import type { HandKindId } from "#maths/poker/games";
import { dealingOrder } from "#maths/poker/seeds";
import type { Keyring } from "#platform/keyring";
import type { HandKind, Play, Shown } from "./hand-kind.ts";
import { holdem } from "./holdem/holdem.ts";
import { type Deck, openDeck } from "./sealed-deck.ts";
import { type HandRow, placeIn } from "./store.ts";
import { tongits } from "./tongits/tongits.ts";

export const handKinds: Record<HandKindId, HandKind> = { holdem, tongits };

const NOTHING_SHOWN: Shown = { hand: null, choices: null, tongits: null };

/** The hand's deck, in the order in which its players' seeds deal it. */
export function dealtDeck(keyring: Keyring, { sealedDeck, seeds }: HandRow): Deck {
  const { hash, cards } = openDeck(keyring, sealedDeck);
  return { hash, cards: dealingOrder(hash, seeds).flatMap((place) => cards[place] ?? []) };
}

/** Once a hand is dealt its deck is fixed, and every player's view of it needs the same one. */
const dealtDecks = new WeakMap<HandRow, Deck>();

export function playOf(keyring: Keyring, hand: HandRow): Play {
  const deck = dealtDecks.get(hand) ?? dealtDeck(keyring, hand);
  if (hand.isDealt) dealtDecks.set(hand, deck);
  return handKinds[hand.kind].resume(hand, hand.moves, deck);
}

/** Staff, whose `viewerId` is null, see only the cards that were shown. */
export function showHand(
  keyring: Keyring,
  hand: HandRow | undefined,
  viewerId: bigint | null,
): Shown {
  if (!hand?.isDealt) return NOTHING_SHOWN;
  const place = viewerId === null ? -1 : placeIn(hand, viewerId);
  return { ...NOTHING_SHOWN, ...playOf(keyring, hand).show(place) };
}
