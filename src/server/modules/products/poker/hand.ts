import type { PokerHand } from "#contract/poker";
import { pesos, toDecimal } from "#maths/money";
import {
  type Betting,
  BOARD_SIZES,
  isShowdown,
  type Move,
  makeMove,
  playerAt,
  potOf,
  startBetting,
} from "#maths/poker/betting";
import { boardPlaces, holePlaces } from "#maths/poker/deck";
import type { Keyring } from "#platform/keyring";
import { bestFive, rankOf } from "./evaluate.ts";
import { cardsAt, type Deck, openDeck } from "./sealed-deck.ts";
import type { HandRow, StoredMove } from "./store.ts";

/** A hand is stored as its setup and its moves, and any process picks it up by playing them again. */
export function bettingOf({ setup, moves }: HandRow): Betting {
  const betting = startBetting({
    smallBlind: pesos(setup.smallBlind),
    bigBlind: pesos(setup.bigBlind),
    isSmallBlindDead: setup.isSmallBlindDead,
    players: setup.players.map(({ stack, owesBlind }) => ({ stack: pesos(stack), owesBlind })),
  });
  for (const move of moves) makeMove(betting, moveOf(move));
  return betting;
}

function moveOf({ kind, to = "0" }: StoredMove): Move {
  return kind === "raise" ? { kind, to: pesos(to) } : { kind };
}

export function storedMove(move: Move, player: number): StoredMove {
  return { player, kind: move.kind, ...(move.kind === "raise" && { to: toDecimal(move.to) }) };
}

/** The member's place among the hand's players, or −1. */
export function placeIn({ setup }: HandRow, memberId: bigint): number {
  return setup.players.findIndex((player) => player.memberId === String(memberId));
}

export function holeCards(deck: Deck, { players }: Betting, player: number): string[] {
  return cardsAt(deck, holePlaces(player, players.length));
}

export function boardOf(deck: Deck, { street, players }: Betting): string[] {
  return cardsAt(deck, boardPlaces(BOARD_SIZES[street], players.length));
}

/** The one place that decides who sees which card. Staff, whose `viewerId` is null, see only those shown. */
export function presentHand(keyring: Keyring, hand: HandRow, viewerId: bigint | null): PokerHand {
  const betting = bettingOf(hand);
  const deck = openDeck(keyring, hand.sealedDeck);
  const board = boardOf(deck, betting);
  const ownPlace = viewerId === null ? -1 : placeIn(hand, viewerId);

  const players = hand.setup.players.map(({ position, name, memberId, ...start }, place) => {
    const { stack, bet, isFolded } = playerAt(betting, place);
    const isSeen = place === ownPlace || (isShowdown(betting) && !isFolded);
    const cards = isSeen ? holeCards(deck, betting, place) : null;
    const all = cards && board.length > 0 ? [...cards, ...board] : null;
    return {
      position,
      name,
      isBot: memberId === null,
      isMe: place === ownPlace,
      startedWith: start.stack,
      stack: toDecimal(stack),
      bet: toDecimal(bet),
      isFolded,
      cards,
      best: all && { rank: rankOf(all), cards: bestFive(all) },
    };
  });
  return {
    id: String(hand.id),
    startedAt: hand.startedAt.toISOString(),
    deckHash: deck.hash,
    street: betting.street,
    board,
    pot: toDecimal(hand.result ? hand.pot : potOf(betting)),
    players,
    turn: hand.result ? null : betting.turn,
    step: hand.moves.length,
    deeds: betting.deeds.map((deed) => ({ ...deed, amount: toDecimal(deed.amount) })),
    result: hand.result,
  };
}
