import { z } from "zod";
import { currentFishing, drawShot, type FishingId, shotPayout } from "#maths/games/fishing";
import { pesos, scale } from "#maths/money";
import { coverOf } from "#modules/people/catalogue";
import type { HouseGame } from "../house-game.ts";
import { shotPace } from "../pace.ts";

interface FishingListing {
  name: string;
  studio: string;
  minStake: string;
  hot: boolean;
}

const MAX_STAKE = pesos("100");

const listings: Record<FishingId, FishingListing> = {
  "coral-cannon": { name: "Coral Cannon", studio: "EH_AMIHAN", minStake: "0.10", hot: true },
  "abyss-hunter": { name: "Abyss Hunter", studio: "EH_ORIGINALS", minStake: "0.50", hot: false },
  "golden-koi": { name: "Golden Koi", studio: "EH_LANTERN", minStake: "0.05", hot: true },
};

function fishingGame(gameId: FishingId): HouseGame<{ fish: string }> {
  const { name, studio, minStake, hot } = listings[gameId];
  const { version, maths } = currentFishing(gameId);
  const kinds = Object.keys(maths.fish);
  return {
    listing: {
      gameId,
      vendorCode: studio,
      gameType: "FISH",
      classify: "",
      name,
      iconUrl: coverOf(gameId),
      minStake: pesos(minStake),
      maxStake: MAX_STAKE,
      hot,
    },
    mathsVersion: version,
    // Every kind has the same return, so the server need not know which fish were on screen.
    choice: z.strictObject({ fish: z.enum(kinds) }),
    sampleBet: { fish: kinds[1] },
    pace: shotPace,
    largestPayout: (stake, { fish }) => scale(stake, BigInt(maths.fish[fish] ?? 0), 1n),
    play(floats, stake, { fish }) {
      const outcome = drawShot(maths, floats);
      return { outcome, payout: shotPayout(stake, maths.fish[fish] ?? 0, outcome) };
    },
  };
}

export const fishingGames: HouseGame[] = (Object.keys(listings) as FishingId[]).map(fishingGame);
