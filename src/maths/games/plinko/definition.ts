import { multiplied } from "../counting.ts";
import type { Game } from "../definition.ts";
import { arcadeListing, type InstantMaths, instant } from "../house-maths.ts";
import type { Tile } from "../picture.ts";
import {
  type Bounce,
  drawPlinko,
  PLINKO_PAYS,
  PLINKO_RISKS,
  type PlinkoBet,
  plinkoPayout,
  plinkoReturn,
  pocketOf,
} from "./plinko.ts";

const first = instant<PlinkoBet, Bounce[]>({
  draw: drawPlinko,
  payout: plinkoPayout,
  returns: () => PLINKO_RISKS.map(plinkoReturn),
  bet: (z) => z.strictObject({ risk: z.enum(PLINKO_RISKS) }),
  sampleBet: { risk: "medium" },
  largestPayout: (stake, { risk }) => multiplied(stake, Math.max(...PLINKO_PAYS[risk])),
  picture({ bet: { risk }, outcome }) {
    const pocket = pocketOf(outcome);
    const tiles = PLINKO_PAYS[risk].map(
      (pays, place): Tile => ({ text: `×${pays}`, look: place === pocket ? "hit" : undefined }),
    );
    return [{ caption: `The ball bounced right ${pocket} times.`, tiles }];
  },
});

export const plinko: Game<InstantMaths> = {
  listing: arcadeListing({ name: "Plinko", studio: "EH_YELLOWBELL", minStake: "0.10", hot: true }),
  versions: [first],
};
