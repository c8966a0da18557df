import type { VendorListing } from "#modules/people/catalogue";
import { arcadeGames } from "./arcade/arcade-games.ts";
import { jacksOrBetterGame } from "./arcade/jacks-or-better-game.ts";
import { minesGame } from "./arcade/mines-game.ts";
import { diceGame } from "./dice/dice-game.ts";
import { fishingGames } from "./fishing/fishing-games.ts";
import type { HouseGame } from "./house-game.ts";
import { slotGames } from "./slots/slot-games.ts";
import type { StepGame } from "./steps/step-game.ts";

export const houseStudios: VendorListing[] = [
  { code: "EH_ORIGINALS", displayName: "Originals", accountType: "EH" },
  { code: "EH_LANTERN", displayName: "Lantern Hill", accountType: "EH" },
  { code: "EH_AMIHAN", displayName: "Amihan", accountType: "EH" },
  { code: "EH_GILDED", displayName: "Gilded Age", accountType: "EH" },
  { code: "EH_YELLOWBELL", displayName: "Yellowbell", accountType: "YB" },
];

export const houseGames: HouseGame[] = [diceGame, ...slotGames, ...fishingGames, ...arcadeGames];

export const stepGames: StepGame[] = [minesGame, jacksOrBetterGame];
