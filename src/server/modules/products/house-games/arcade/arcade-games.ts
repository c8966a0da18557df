import { z } from "zod";
import { drawKeno, drawLimbo, KENO_NUMBERS } from "#maths/draws";
import {
  COLOURS,
  type ColourBet,
  colourPayout,
  drawColours,
  largestColourPayout,
  MOST_COLOURS,
} from "#maths/games/arcade/colour-game";
import { multiplied } from "#maths/games/arcade/counting";
import { type KenoBet, kenoPayout, MOST_KENO_PICKS } from "#maths/games/arcade/keno";
import { LIMBO_TARGETS, type LimboBet, limboPayout } from "#maths/games/arcade/limbo";
import {
  drawPlinko,
  PLINKO_PAYS,
  PLINKO_RISKS,
  type PlinkoBet,
  plinkoPayout,
} from "#maths/games/arcade/plinko";
import { drawScratchCard, SCRATCH_PRIZES, scratchPayout } from "#maths/games/arcade/scratch";
import type { HouseGame } from "../house-game.ts";
import { different } from "./different.ts";
import { listingOf } from "./listings.ts";

const colourGame: HouseGame<ColourBet> = {
  listing: listingOf("colour-game"),
  mathsVersion: 1,
  choice: z.strictObject({ colours: different(z.enum(COLOURS), 1, MOST_COLOURS) }),
  sampleBet: { colours: ["red"] },
  largestPayout: largestColourPayout,
  play(floats, stake, bet) {
    const outcome = drawColours(floats);
    return { outcome, payout: colourPayout(stake, bet, outcome) };
  },
};

const plinko: HouseGame<PlinkoBet> = {
  listing: listingOf("plinko"),
  mathsVersion: 1,
  choice: z.strictObject({ risk: z.enum(PLINKO_RISKS) }),
  sampleBet: { risk: "medium" },
  largestPayout: (stake, { risk }) => multiplied(stake, Math.max(...PLINKO_PAYS[risk])),
  play(floats, stake, bet) {
    const outcome = drawPlinko(floats);
    return { outcome, payout: plinkoPayout(stake, bet, outcome) };
  },
};

const limbo: HouseGame<LimboBet> = {
  listing: listingOf("limbo"),
  mathsVersion: 1,
  choice: z.strictObject({
    target: z.number().min(LIMBO_TARGETS.lowest).max(LIMBO_TARGETS.highest).multipleOf(0.01),
  }),
  sampleBet: { target: 2 },
  hasShortOdds: ({ target }) => target < 1.5,
  largestPayout: (stake, { target }) => multiplied(stake, target),
  play(floats, stake, bet) {
    const outcome = drawLimbo(floats);
    return { outcome, payout: limboPayout(stake, bet, outcome) };
  },
};

const keno: HouseGame<KenoBet> = {
  listing: listingOf("keno"),
  mathsVersion: 1,
  choice: z.strictObject({
    picks: different(z.number().int().min(1).max(KENO_NUMBERS), 1, MOST_KENO_PICKS),
  }),
  sampleBet: { picks: [7, 8, 21, 33] },
  largestPayout: (stake, bet) => kenoPayout(stake, bet, bet.picks),
  play(floats, stake, bet) {
    const outcome = drawKeno(floats);
    return { outcome, payout: kenoPayout(stake, bet, outcome) };
  },
};

const scratchCard: HouseGame = {
  listing: listingOf("lucky-scratch", "SC"),
  mathsVersion: 1,
  choice: z.strictObject({}),
  sampleBet: {},
  largestPayout: (stake) =>
    multiplied(stake, Math.max(...SCRATCH_PRIZES.map(({ prize }) => prize))),
  play(floats, stake) {
    const outcome = drawScratchCard(floats);
    return { outcome, payout: scratchPayout(stake, outcome) };
  },
};

export const arcadeGames: HouseGame[] = [colourGame, plinko, limbo, keno, scratchCard];
