import { z } from "zod";
import { drawSlot, slotPayout } from "#maths/games/slots/play-slot";
import { pathCountOf } from "#maths/games/slots/slot-maths";
import { currentMaths, type SlotId } from "#maths/games/slots/versions";
import { pesos } from "#maths/money";
import { coverOf } from "#modules/people/catalogue";
import type { HouseGame } from "../house-game.ts";
import { spinPace } from "../pace.ts";
import { slotListings } from "./slot-listings.ts";

const MAX_STAKE = pesos("500");

function slotGame(gameId: SlotId): HouseGame {
  const { name, studio, minStake, hot = false } = slotListings[gameId];
  const { version, maths } = currentMaths(gameId);
  return {
    listing: {
      gameId,
      vendorCode: studio,
      gameType: "RNG",
      classify: maths.jackpot ? "JP" : "",
      paylines: pathCountOf(maths),
      name,
      iconUrl: coverOf(gameId),
      minStake: pesos(minStake),
      maxStake: MAX_STAKE,
      hot,
    },
    mathsVersion: version,
    choice: z.strictObject({}),
    sampleBet: {},
    pace: spinPace,
    sharesJackpot: maths.jackpot,
    play(floats, stake) {
      const outcome = drawSlot(maths, floats);
      const { credits, jackpotTicket } = outcome;
      return { outcome, payout: slotPayout(maths, stake, credits), jackpotTicket };
    },
  };
}

export const slotGames: HouseGame[] = (Object.keys(slotListings) as SlotId[]).map(slotGame);
