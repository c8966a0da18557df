import type { VendorListing } from "#modules/catalog";
import { diceGame } from "./dice/dice-game.ts";
import type { HouseGame } from "./house-game.ts";

export const houseStudios: VendorListing[] = [
  { code: "EH_ORIGINALS", displayName: "Originals", accountType: "EH" },
];

export const houseGames: HouseGame[] = [diceGame];
