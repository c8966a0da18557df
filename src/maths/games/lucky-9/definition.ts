import { pointsOf } from "../baccarat/baccarat.ts";
import { multiplied } from "../counting.ts";
import type { Game } from "../definition.ts";
import { arcadeListing, inSteps, type StepMaths } from "../house-maths.ts";
import { cardTiles } from "../picture.ts";
import {
  drawLucky9,
  endLucky9,
  LUCKY_9_PAYS,
  LUCKY_9_RETURN,
  type Lucky9Hands,
} from "./lucky-9.ts";

const first = inSteps<object, string[], Lucky9Hands, { hit: boolean }>({
  draw: drawLucky9,
  play: (cards, stake, _, [move]) =>
    move ? endLucky9(stake, cards, move.hit) : { outcome: { player: cards.slice(0, 2) } },
  movesIn: ({ player }) => [{ hit: player.length === 3 }],
  // Best play is only the ceiling: poor choices return less.
  returns: () => [{ numerator: 0n, denominator: 1n }, LUCKY_9_RETURN],
  bet: (z) => z.strictObject({}),
  move: (z) => z.strictObject({ hit: z.boolean() }),
  defaultMove: () => ({ hit: false }),
  largestPayout: (stake) => multiplied(stake, LUCKY_9_PAYS.lucky9),
  picture: ({ outcome: { player, dealer = [] } }) => [
    { caption: `Player: ${pointsOf(player)}`, tiles: cardTiles(player) },
    { caption: `Dealer: ${pointsOf(dealer)}`, tiles: cardTiles(dealer) },
  ],
});

export const lucky9: Game<StepMaths> = {
  listing: arcadeListing({ name: "Lucky 9", studio: "EH_AMIHAN", minStake: "1", hot: true }),
  versions: [first],
};
