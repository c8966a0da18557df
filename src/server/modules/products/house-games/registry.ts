import { z } from "zod";
import { type Game, versionOf } from "#maths/games/definition";
import { houseGames } from "#maths/games/house-games";
import type { HouseMaths } from "#maths/games/house-maths";
import type { VendorListing } from "#modules/people/catalogue";

export const houseStudios: VendorListing[] = [
  { code: "EH_ORIGINALS", displayName: "Originals", accountType: "EH" },
  { code: "EH_LANTERN", displayName: "Lantern Hill", accountType: "EH" },
  { code: "EH_AMIHAN", displayName: "Amihan", accountType: "EH" },
  { code: "EH_GILDED", displayName: "Gilded Age", accountType: "EH" },
  { code: "EH_YELLOWBELL", displayName: "Yellowbell", accountType: "YB" },
];

/** A game as new rounds play it. */
export interface OfferedGame {
  definition: Game<HouseMaths>;
  maths: HouseMaths;
  mathsVersion: number;
  betSchema: z.ZodType;
}

function offer(definition: Game<HouseMaths>): OfferedGame {
  const maths = versionOf(definition);
  return { definition, maths, mathsVersion: definition.versions.length, betSchema: maths.bet(z) };
}

export const gamesById = new Map(
  Object.entries(houseGames).map(([gameId, definition]) => [gameId, offer(definition)]),
);

export const stepGameIds = [...gamesById]
  .filter(([, { maths }]) => maths.kind === "steps")
  .map(([gameId]) => gameId);
