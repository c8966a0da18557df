import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import type { PokerHand } from "#contract/poker";
import type { Street } from "#maths/poker/betting";
import type { HandRank } from "#maths/poker/games";

export const rankNames: Record<HandRank, MessageDescriptor> = {
  straightFlush: msg`Straight flush`,
  fourOfAKind: msg`Four of a kind`,
  fullHouse: msg`Full house`,
  flush: msg`Flush`,
  straight: msg`Straight`,
  threeOfAKind: msg`Three of a kind`,
  twoPair: msg`Two pair`,
  pair: msg`Pair`,
  highCard: msg`High card`,
};

export const streetNames: Record<Street, MessageDescriptor> = {
  preflop: msg`Before the flop`,
  flop: msg`Flop`,
  turn: msg`Turn`,
  river: msg`River`,
};

export const deedNames: Record<PokerHand["deeds"][number]["kind"], MessageDescriptor> = {
  smallBlind: msg`Small blind`,
  bigBlind: msg`Big blind`,
  fold: msg`Fold`,
  check: msg({ message: "Check", context: "poker move" }),
  call: msg({ message: "Call", context: "poker move" }),
  bet: msg({ message: "Bet", context: "poker move" }),
  raise: msg`Raise`,
};
