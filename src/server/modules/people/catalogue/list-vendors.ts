import type { VendorSorting } from "#contract/catalog";
import { GAME_CATEGORIES } from "#maths/categories";
import type { Platform } from "#platform/platform";
import { keptList } from "./kept-lists.ts";
import { forbiddenCategories, offeredGames } from "./offered-games.ts";
import { categoryOfGame } from "./store.ts";

/** Every allowed category in menu order, even one with no vendor, each with the vendors on its shelf. */
export function listVendors(platform: Platform): Promise<{ list: VendorSorting[] }> {
  return keptList(platform, ["vendors"], async () => ({ list: await readVendors(platform) }));
}

async function readVendors(platform: Platform): Promise<VendorSorting[]> {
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
