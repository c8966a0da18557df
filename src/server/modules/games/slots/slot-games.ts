import { z } from "zod";
import { drawSlot, slotPayout } from "#maths/games/slots/play-slot";
import { paylinesOf } from "#maths/games/slots/slot-maths";
import { currentMaths, type SlotId } from "#maths/games/slots/versions";
import { pesos } from "#maths/money";
import type { HouseGame } from "../house-game.ts";

interface SlotListing {
  name: string;
  studio: string;
  minStake: string;
  hot: boolean;
}

const MAX_STAKE = pesos("500");

const listings: Record<SlotId, SlotListing> = {
  "ember-dragon": { name: "Ember Dragon", studio: "EH_LANTERN", minStake: "1.00", hot: true },
  "reef-riches": { name: "Reef Riches", studio: "EH_AMIHAN", minStake: "0.10", hot: true },
  "nile-queen": { name: "Nile Queen", studio: "EH_GILDED", minStake: "0.50", hot: true },
  "neon-sevens": { name: "Neon Sevens", studio: "EH_YELLOWBELL", minStake: "0.01", hot: true },
  "jade-lotus": { name: "Jade Lotus", studio: "EH_LANTERN", minStake: "0.05", hot: true },
  "tiger-throne": { name: "Tiger Throne", studio: "EH_LANTERN", minStake: "0.75", hot: true },
  "moon-wolf": { name: "Moon Wolf", studio: "EH_YELLOWBELL", minStake: "0.50", hot: true },
  "mango-fiesta": { name: "Mango Fiesta", studio: "EH_AMIHAN", minStake: "0.05", hot: true },
  "corsair-gold": { name: "Corsair Gold", studio: "EH_AMIHAN", minStake: "1.00", hot: false },
  "star-voyage": { name: "Star Voyage", studio: "EH_YELLOWBELL", minStake: "0.10", hot: false },
  "thunder-helm": { name: "Thunder Helm", studio: "EH_GILDED", minStake: "0.75", hot: false },
};

function slotGame(gameId: SlotId): HouseGame {
  const { name, studio, minStake, hot } = listings[gameId];
  const { version, maths } = currentMaths(gameId);
  return {
    listing: {
      gameId,
      vendorCode: studio,
      gameType: "RNG",
      classify: "",
      paylines: paylinesOf(maths).length,
      name,
      iconUrl: `/art/covers/${gameId}.webp`,
      minStake: pesos(minStake),
      maxStake: MAX_STAKE,
      hot,
    },
    mathsVersion: version,
    choice: z.strictObject({}),
    isSlot: true,
    play(floats, stake) {
      const outcome = drawSlot(maths, floats);
      return { outcome, payout: slotPayout(maths, stake, outcome.credits) };
    },
  };
}

export const slotGames: HouseGame[] = (Object.keys(listings) as SlotId[]).map(slotGame);
