import type { DealtHand } from "#contract/dealt-hand";
import type { Deck } from "./sealed-deck.ts";
import type { HandRow } from "./store.ts";

/** The part of a hand's view that every kind shares. It holds no card. */
export function showDealt(
  hand: HandRow,
  deck: Deck,
  turn: number | null,
  ownPlace: number,
): DealtHand {
  return {
    id: String(hand.id),
    startedAt: hand.startedAt.toISOString(),
    deckHash: deck.hash,
    players: hand.setup.players.map(({ position, name, memberId, stack }, place) => ({
      position,
      name,
      isBot: memberId === null,
      isMe: place === ownPlace,
      startedWith: stack,
    })),
    turn: hand.result ? null : turn,
    step: hand.moves.length,
    result: hand.result,
  };
}
