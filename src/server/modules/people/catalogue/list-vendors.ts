import type { VendorSorting } from "#contract/catalog";
import { GAME_CATEGORIES } from "#maths/categories";
import type { Platform } from "#platform/platform";
import { forbiddenCategories, offeredGames } from "./offered-games.ts";
import { categoryOfGame } from "./store.ts";

/** Every allowed category in menu order, even one with no vendor, each with the vendors on its shelf. */
export async function listVendors(platform: Platform): Promise<VendorSorting[]> {
  const rows = await offeredGames(platform)
    .select([categoryOfGame.as("category"), "vendorCode", "displayName", "vendors.sortOrder"])
    .select("accountType as accountTypeName")
    .distinct()
    .orderBy("vendors.sortOrder")
    .orderBy("vendorCode")
    .execute();
  const forbidden = forbiddenCategories(platform);
  return GAME_CATEGORIES.filter((category) => !forbidden.includes(category)).map(
    (gameCategory) => ({
      gameCategory,
      vendorNames: rows.filter((row) => row.category === gameCategory),
    }),
  );
}
