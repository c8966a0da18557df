import type { TongitsHand } from "#contract/tongits";
import { billsOf } from "#maths/games/tongits/payments";
import { PLAYER_COUNT, playerAt, sightOf, type Tongits } from "#maths/games/tongits/play";
import { pesos, toDecimal } from "#maths/money";
import type { Deck } from "../sealed-deck.ts";
import { showDealt } from "../show-dealt.ts";
import type { HandRow, StoredSetup } from "../store.ts";

/** What each player has in the pot, with this hand's ante. */
export function antesOf({ antes = "0", smallBlind }: StoredSetup): bigint {
  return pesos(antes) + pesos(smallBlind);
}

/** Antes are carried only after a win, and the winner deals. */
export function isPotAtStake({ antes = "0" }: StoredSetup): boolean {
  return pesos(antes) > 0n;
}

/** Every hand is shown at the end. What is left of the stock never is. */
export function showTongits(
  hand: HandRow,
  game: Tongits,
  deck: Deck,
  ownPlace: number,
): TongitsHand {
  const dealt = showDealt(hand, deck, game.turn, ownPlace);
  const isSeen = (owner: number): boolean => owner === ownPlace || hand.result !== null;
  const { ending } = game;
  return {
    ...dealt,
    players: dealt.players.map((player, place) => {
      const { cards, answer } = playerAt(game, place);
      return { ...player, cardCount: cards.length, cards: isSeen(place) ? cards : null, answer };
    }),
    melds: game.melds.map(({ owner, cards, isSecret }) => ({
      owner,
      isSecret,
      cards: isSecret && !isSeen(owner) ? [] : cards,
    })),
    stock: game.stock.length,
    discards: game.discards,
    phase: game.phase,
    mayCall: dealt.turn === ownPlace && game.phase === "draw" && sightOf(game).mayCall,
    caller: game.caller,
    stake: hand.setup.bigBlind,
    pot: toDecimal(antesOf(hand.setup) * BigInt(PLAYER_COUNT)),
    isPotAtStake: isPotAtStake(hand.setup),
    deeds: game.deeds.map(({ player, kind, cards, isSecret }) => ({
      player,
      kind,
      cards: isSecret && !isSeen(player) ? [] : cards,
    })),
    ending: ending && { ...ending, bills: billsOf(game, ending) },
  };
}
