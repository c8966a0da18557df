import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import type { Move } from "#maths/games/tongits/moves";
import type { Ending } from "#maths/games/tongits/play";

export const deedNames: Record<Move["kind"], MessageDescriptor> = {
  draw: msg`Drew a card`,
  take: msg`Took the discard`,
  meld: msg`Exposed a meld`,
  layOff: msg`Sapaw`,
  discard: msg`Discarded`,
  callDraw: msg`Called a draw`,
  fold: msg`Folded`,
  challenge: msg`Challenged`,
};

export const endingNames: Record<Ending["how"], MessageDescriptor> = {
  tongits: msg`Tongits!`,
  stock: msg`The stock ran out`,
  draw: msg`Draw, unchallenged`,
  challenge: msg`Draw, challenged`,
};
