import type { PokerHand, TableView } from "#contract/poker";
import { toDecimal } from "#maths/money";
import {
  type Betting,
  BOARD_SIZES,
  choicesOf,
  isShowdown,
  playerAt,
  potOf,
} from "#maths/poker/betting";
import { boardPlaces, holePlaces } from "#maths/poker/deck";
import { cardsAt, type Deck } from "../sealed-deck.ts";
import { showDealt } from "../show-dealt.ts";
import type { HandRow } from "../store.ts";
import { bestFive, rankOf } from "./evaluate.ts";

export function holeCards(deck: Deck, { players }: Betting, player: number): string[] {
  return cardsAt(deck, holePlaces(player, players.length));
}

export function boardOf(deck: Deck, { street, players }: Betting): string[] {
  return cardsAt(deck, boardPlaces(BOARD_SIZES[street], players.length));
}

/** Each player's cards, or null where the viewer may not see them. */
export function seenCards(deck: Deck, betting: Betting, ownPlace: number): (string[] | null)[] {
  return betting.players.map(({ isFolded }, place) => {
    const isSeen = place === ownPlace || (isShowdown(betting) && !isFolded);
    return isSeen ? holeCards(deck, betting, place) : null;
  });
}

export function showHoldem(
  hand: HandRow,
  betting: Betting,
  deck: Deck,
  ownPlace: number,
): PokerHand {
  const board = boardOf(deck, betting);
  const seen = seenCards(deck, betting, ownPlace);
  const dealt = showDealt(hand, deck, betting.turn, ownPlace);
  const players = dealt.players.map((player, place) => {
    const { stack, bet, isFolded } = playerAt(betting, place);
    const cards = seen[place] ?? null;
    const all = cards && board.length > 0 ? [...cards, ...board] : null;
    return {
      ...player,
      stack: toDecimal(stack),
      bet: toDecimal(bet),
      isFolded,
      cards,
      best: all && { rank: rankOf(all), cards: bestFive(all) },
    };
  });
  return {
    ...dealt,
    street: betting.street,
    board,
    pot: toDecimal(hand.result ? hand.pot : potOf(betting)),
    players,
    deeds: betting.deeds.map((deed) => ({ ...deed, amount: toDecimal(deed.amount) })),
  };
}

export function showChoices(betting: Betting, ownPlace: number): TableView["choices"] {
  if (betting.turn !== ownPlace) return null;
  const { toCall, raise } = choicesOf(betting, ownPlace);
  return {
    toCall: toDecimal(toCall),
    raise: raise && { min: toDecimal(raise.min), max: toDecimal(raise.max) },
  };
}
