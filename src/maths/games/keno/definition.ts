import { numbersBelow } from "../counting.ts";
import type { Game } from "../definition.ts";
import { arcadeListing, different, type InstantMaths, instant } from "../house-maths.ts";
import type { Tile } from "../picture.ts";
import {
  drawKeno,
  KENO_BOARD,
  KENO_NUMBERS,
  type KenoBet,
  kenoPayout,
  kenoReturn,
  MOST_KENO_PICKS,
} from "./keno.ts";

const first = instant<KenoBet, number[]>({
  draw: drawKeno,
  payout: kenoPayout,
  returns: () => numbersBelow(MOST_KENO_PICKS).map((fewer) => kenoReturn(fewer + 1)),
  bet: (z) =>
    z.strictObject({
      picks: different(z.number().int().min(1).max(KENO_NUMBERS), 1, MOST_KENO_PICKS),
    }),
  sampleBet: { picks: [7, 8, 21, 33] },
  largestPayout: (stake, bet) => kenoPayout(stake, bet, bet.picks),
  picture({ bet: { picks }, outcome: drawn }) {
    const tiles = KENO_BOARD.map((text): Tile => {
      if (picks.includes(text)) return { text, look: drawn.includes(text) ? "hit" : "chosen" };
      return { text, look: drawn.includes(text) ? "drawn" : undefined };
    });
    const caption = "Picks are outlined, drawn numbers are filled, and hits are green.";
    return [{ caption, tiles, columns: 10 }];
  },
});

export const keno: Game<InstantMaths> = {
  listing: arcadeListing({ name: "Keno", studio: "EH_LANTERN", minStake: "0.50" }),
  versions: [first],
};
