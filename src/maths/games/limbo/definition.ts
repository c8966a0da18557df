import { multiplied } from "../counting.ts";
import type { Game } from "../definition.ts";
import { arcadeListing, type InstantMaths, instant } from "../house-maths.ts";
import { drawLimbo, LIMBO_TARGETS, type LimboBet, limboPayout, limboReturn } from "./limbo.ts";

const first = instant<LimboBet, number>({
  draw: drawLimbo,
  payout: limboPayout,
  returns: () => Object.values(LIMBO_TARGETS).map((target) => limboReturn({ target })),
  bet: (z) =>
    z.strictObject({
      target: z.number().min(LIMBO_TARGETS.lowest).max(LIMBO_TARGETS.highest).multipleOf(0.01),
    }),
  sampleBet: { target: 2 },
  largestPayout: (stake, { target }) => multiplied(stake, target),
  hasShortOdds: ({ target }) => target < 1.5,
  picture({ bet: { target }, outcome }) {
    const verb = outcome >= target ? "reached" : "fell short of";
    return [{ caption: `×${outcome.toFixed(2)} ${verb} the target of ×${target.toFixed(2)}` }];
  },
});

export const limbo: Game<InstantMaths> = {
  listing: arcadeListing({ name: "Limbo", studio: "EH_ORIGINALS", minStake: "0.10" }),
  versions: [first],
};
