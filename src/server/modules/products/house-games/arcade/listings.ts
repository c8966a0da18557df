import { pesos } from "#maths/money";
import { coverOf, type GameListing } from "#modules/people/catalogue";

const listings = {
  "colour-game": { name: "Colour Game", studio: "EH_AMIHAN", minStake: "1.00", hot: true },
  mines: { name: "Mines", studio: "EH_ORIGINALS", minStake: "0.50", hot: true },
  plinko: { name: "Plinko", studio: "EH_YELLOWBELL", minStake: "0.10", hot: true },
  limbo: { name: "Limbo", studio: "EH_ORIGINALS", minStake: "0.10", hot: false },
  keno: { name: "Keno", studio: "EH_LANTERN", minStake: "0.50", hot: false },
  "lucky-scratch": { name: "Lucky Scratch", studio: "EH_LANTERN", minStake: "1.00", hot: false },
  "jacks-or-better": { name: "Jacks or Better", studio: "EH_GILDED", minStake: "1.00", hot: false },
};

export function listingOf(gameId: keyof typeof listings, classify = "AC"): GameListing {
  const { name, studio, minStake, hot } = listings[gameId];
  return {
    gameId,
    vendorCode: studio,
    gameType: "RNG",
    classify,
    name,
    iconUrl: coverOf(gameId),
    minStake: pesos(minStake),
    maxStake: pesos("1000"),
    hot,
  };
}
