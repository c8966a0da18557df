import type { Game } from "#maths/games/definition";
import { pesos } from "#maths/money";
import type { Sql } from "#platform/database/sql";
import type { GameListing, VendorListing } from "./store.ts";

/**
 * Adds the vendors and games that the catalogue lacks. What staff have changed on the rest stays.
 * The caller can launch these games, so staff may now enable any that an import added earlier.
 */
export async function addListings(
  db: Sql,
  vendors: VendorListing[],
  games: GameListing[],
): Promise<void> {
  if (vendors.length > 0) {
    await db
      .insertInto("vendors")
      .values(vendors.map((vendor, sortOrder) => ({ ...vendor, sortOrder })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  await db
    .insertInto("games")
    .values(games.map((game, sortOrder) => ({ ...game, sortOrder })))
    .onConflict((conflict) =>
      conflict
        .column("gameId")
        .doUpdateSet({ launchable: true })
        .where("games.launchable", "=", false),
    )
    .execute();
}

/** Where the cover of one of our own games is served. */
export function coverOf(gameId: string): string {
  return `/art/covers/${gameId}.webp`;
}

export function listingsOf(definitions: Record<string, Game>): GameListing[] {
  return Object.entries(definitions).map(([gameId, { listing }]) => {
    const { studio, minStake, maxStake, hot = false, ...facts } = listing;
    const stakes = { minStake: pesos(minStake), maxStake: pesos(maxStake) };
    return { ...facts, ...stakes, gameId, vendorCode: studio, iconUrl: coverOf(gameId), hot };
  });
}
