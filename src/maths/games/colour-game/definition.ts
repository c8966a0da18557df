import type { Game } from "../definition.ts";
import { arcadeListing, different, type InstantMaths, instant } from "../house-maths.ts";
import type { Tile } from "../picture.ts";
import {
  COLOURS,
  type Colour,
  type ColourBet,
  colourPayout,
  colourReturn,
  drawColours,
  largestColourPayout,
  MOST_COLOURS,
} from "./colour-game.ts";

const first = instant<ColourBet, Colour[]>({
  draw: drawColours,
  payout: colourPayout,
  returns: () => [colourReturn],
  bet: (z) => z.strictObject({ colours: different(z.enum(COLOURS), 1, MOST_COLOURS) }),
  sampleBet: { colours: ["red"] },
  largestPayout: largestColourPayout,
  picture({ bet: { colours }, outcome }) {
    const tiles = outcome.map(
      (text): Tile => ({ text, look: colours.includes(text) ? "hit" : undefined }),
    );
    return [{ caption: "The three dice.", tiles }];
  },
});

export const colourGame: Game<InstantMaths> = {
  listing: arcadeListing({ name: "Colour Game", studio: "EH_AMIHAN", minStake: "1", hot: true }),
  versions: [first],
};
