import { z } from "zod";
import { multiplied, numbersBelow } from "#maths/games/arcade/counting";
import { drawPokerCards, endHand, HAND_PAYS, HAND_SIZE } from "#maths/games/arcade/jacks-or-better";
import type { StepGame } from "../steps/step-game.ts";
import { different } from "./different.ts";
import { listingOf } from "./listings.ts";

const place = z
  .number()
  .int()
  .min(0)
  .max(HAND_SIZE - 1);

export const jacksOrBetterGame: StepGame<unknown, { hold: number[] }> = {
  listing: listingOf("jacks-or-better", "VP"),
  mathsVersion: 1,
  choice: z.strictObject({}),
  move: z.strictObject({ hold: different(place, 0, HAND_SIZE) }),
  largestPayout: (stake) => multiplied(stake, HAND_PAYS.royalFlush),
  defaultMove: () => ({ hold: numbersBelow(HAND_SIZE) }),
  play(floats, stake, _, [move]) {
    const cards = drawPokerCards(floats);
    if (!move) return { outcome: { dealt: cards.slice(0, HAND_SIZE) } };
    return endHand(stake, cards, move.hold);
  },
};
