import { multiplied, numbersBelow } from "../counting.ts";
import type { Game } from "../definition.ts";
import { arcadeListing, different, inSteps, type StepMaths } from "../house-maths.ts";
import { cardTiles, type Tile } from "../picture.ts";
import {
  BEST_PLAY_RETURN,
  drawPokerCards,
  endHand,
  HAND_PAYS,
  HAND_SIZE,
  type PokerHand,
} from "./jacks-or-better.ts";

const LAST_PLACE = HAND_SIZE - 1;

const first = inSteps<object, string[], PokerHand, { hold: number[] }>({
  draw: drawPokerCards,
  play(cards, stake, _, [move]) {
    if (!move) return { outcome: { dealt: cards.slice(0, HAND_SIZE) } };
    return endHand(stake, cards, move.hold);
  },
  movesIn: ({ held = [] }) => [{ hold: held }],
  // Best play is only the ceiling: poor holds return less.
  returns: () => [{ numerator: 0n, denominator: 1n }, BEST_PLAY_RETURN],
  bet: (z) => z.strictObject({}),
  move: (z) =>
    z.strictObject({ hold: different(z.number().int().min(0).max(LAST_PLACE), 0, HAND_SIZE) }),
  defaultMove: () => ({ hold: numbersBelow(HAND_SIZE) }),
  largestPayout: (stake) => multiplied(stake, HAND_PAYS.royalFlush),
  picture({ outcome: { dealt, held = [], final = [] } }) {
    const outline = ({ text }: Tile, place: number): Tile => ({
      text,
      look: held.includes(place) ? "chosen" : undefined,
    });
    return [
      { caption: "Dealt, with the held cards outlined", tiles: cardTiles(dealt).map(outline) },
      { caption: "After the draw", tiles: cardTiles(final).map(outline) },
    ];
  },
});

export const jacksOrBetter: Game<StepMaths> = {
  listing: arcadeListing({
    name: "Jacks or Better",
    studio: "EH_GILDED",
    classify: "VP",
    minStake: "1",
  }),
  versions: [first],
};
