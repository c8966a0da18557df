import { sql } from "kysely";
import { z } from "zod";
import { category } from "#contract/catalog";
import { type Category, GAME_CATEGORIES } from "#maths/categories";
import { defineSection, flagSettings, settingsOf } from "#modules/base/settings";
import type { Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { categoryOfGame, enabledGames, type GameQuery } from "./store.ts";

/** Categories that the jurisdiction forbids. They are gone from the menu, the lists, launch and bets. */
export const categorySettings = defineSection(
  "categories",
  z.object({ forbidden: z.array(category).max(GAME_CATEGORIES.length) }),
  () => ({ forbidden: [] }),
);

export function forbiddenCategories(platform: Platform): Category[] {
  const { forbidden } = settingsOf(platform, categorySettings);
  return settingsOf(platform, flagSettings).COCKFIGHT3 ? forbidden : [...forbidden, "COCKFIGHT"];
}

/** The games that players may see and play. */
export function offeredGames(platform: Platform, db: Sql = platform.db): GameQuery {
  const forbidden = forbiddenCategories(platform);
  if (forbidden.length === 0) return enabledGames(db);
  return enabledGames(db).where(
    sql<boolean>`not array[${categoryOfGame}, games.game_type] && ${forbidden}::text[]`,
  );
}
