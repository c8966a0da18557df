import { multiplied } from "../counting.ts";
import type { Game } from "../definition.ts";
import { arcadeListing, type InstantMaths, instant } from "../house-maths.ts";
import type { Tile } from "../picture.ts";
import {
  drawScratchCard,
  SCRATCH_PRIZES,
  type ScratchCard,
  scratchPayout,
  scratchReturn,
} from "./scratch.ts";

const first = instant<object, ScratchCard>({
  draw: drawScratchCard,
  payout: (stake, _, card) => scratchPayout(stake, card),
  returns: () => [scratchReturn],
  bet: (z) => z.strictObject({}),
  sampleBet: {},
  largestPayout: (stake) =>
    multiplied(stake, Math.max(...SCRATCH_PRIZES.map(({ prize }) => prize))),
  picture({ outcome: { cells, prize } }) {
    const tiles = cells.map(
      (cell): Tile => ({ text: `×${cell}`, look: cell === prize ? "hit" : undefined }),
    );
    return [{ caption: "Three alike win.", tiles, columns: 3 }];
  },
});

export const luckyScratch: Game<InstantMaths> = {
  listing: arcadeListing({
    name: "Lucky Scratch",
    studio: "EH_LANTERN",
    classify: "SC",
    minStake: "1",
  }),
  versions: [first],
};
