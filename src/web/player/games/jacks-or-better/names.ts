import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import type { HandName } from "#maths/games/jacks-or-better/jacks-or-better";

export const handNames: Record<HandName, MessageDescriptor> = {
  royalFlush: msg`Royal flush`,
  straightFlush: msg`Straight flush`,
  fourOfAKind: msg`Four of a kind`,
  fullHouse: msg`Full house`,
  flush: msg`Flush`,
  straight: msg`Straight`,
  threeOfAKind: msg`Three of a kind`,
  twoPair: msg`Two pair`,
  jacksOrBetter: msg`Jacks or better`,
  nothing: msg`No paying hand`,
};
