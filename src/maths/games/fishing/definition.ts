import { scale } from "../../money.ts";
import { forEachGame, type Game, type Listing } from "../definition.ts";
import { type InstantMaths, instant } from "../house-maths.ts";
import {
  catchingRolls,
  drawShot,
  type FishingId,
  type FishingMaths,
  fishingVersions,
  SHOT_ROLLS,
  type ShotOutcome,
  shotPayout,
} from "./fishing.ts";

const listings: Record<FishingId, Pick<Listing, "name" | "studio" | "minStake" | "hot">> = {
  "coral-cannon": { name: "Coral Cannon", studio: "EH_AMIHAN", minStake: "0.10", hot: true },
  "abyss-hunter": { name: "Abyss Hunter", studio: "EH_ORIGINALS", minStake: "0.50" },
  "golden-koi": { name: "Golden Koi", studio: "EH_LANTERN", minStake: "0.05", hot: true },
};

function shooting(maths: FishingMaths): InstantMaths {
  const kinds = Object.keys(maths.fish);
  const multiplierOf = (fish: string): number => maths.fish[fish] ?? 0;
  return instant<{ fish: string }, ShotOutcome>({
    draw: (floats) => drawShot(maths, floats),
    payout: (stake, { fish }, shot) => shotPayout(stake, multiplierOf(fish), shot),
    returns: () => [{ numerator: BigInt(maths.returnPercent), denominator: 100n }],
    // Every kind has the same return, so the server need not know which fish were on screen.
    bet: (z) => z.strictObject({ fish: z.enum(kinds) }),
    sampleBet: { fish: kinds[1] ?? "" },
    largestPayout: (stake, { fish }) => scale(stake, BigInt(multiplierOf(fish)), 1n),
    pace: "shot",
    picture({ bet: { fish }, outcome: { roll } }) {
      const catching = catchingRolls(maths, multiplierOf(fish));
      const verb = roll < catching ? "Caught" : "Missed";
      const caption = `${verb} a fish that pays ×${multiplierOf(fish)}, which needs a roll below ${catching}`;
      return [{ caption, bar: { scale: [0, SHOT_ROLLS], range: [0, catching], mark: roll } }];
    },
  });
}

export const fishingGames = forEachGame(
  listings,
  (listing, gameId): Game<InstantMaths> => ({
    listing: { ...listing, gameType: "FISH", classify: "", maxStake: "100" },
    versions: fishingVersions[gameId].map(shooting),
  }),
);
