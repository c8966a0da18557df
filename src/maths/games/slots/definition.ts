import { forEachGame, type Game } from "../definition.ts";
import { type InstantMaths, instant } from "../house-maths.ts";
import { slotListings } from "./listings.ts";
import { drawSlot, type SlotOutcome, slotPayout } from "./play-slot.ts";
import { pathCountOf, type SlotMaths } from "./slot-maths.ts";
import { reelReturn, slotReturn } from "./slot-return.ts";
import { currentMaths, slotVersions } from "./versions.ts";

function spinning(maths: SlotMaths): InstantMaths {
  return instant<object, SlotOutcome>({
    draw: (floats) => drawSlot(maths, floats),
    payout: (stake, _, { credits }) => slotPayout(maths, stake, credits),
    // Until the jackpot is won, a slot that shares it returns only what its reels do.
    returns: () => [reelReturn(maths), slotReturn(maths)],
    bet: (z) => z.strictObject({}),
    sampleBet: {},
    pace: "spin",
    jackpotTicket: maths.jackpot && ((outcome) => outcome.jackpotTicket),
    picture: () => ["reels"],
  });
}

export const slots = forEachGame(slotListings, (listing, gameId): Game<InstantMaths> => {
  const { maths } = currentMaths(gameId);
  const classify = maths.jackpot ? "JP" : "";
  return {
    listing: {
      ...listing,
      gameType: "RNG",
      classify,
      paylines: pathCountOf(maths),
      maxStake: "500",
    },
    versions: slotVersions[gameId].map(spinning),
  };
});
