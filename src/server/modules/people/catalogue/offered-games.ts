import { type RawBuilder, sql } from "kysely";
import { z } from "zod";
import { category } from "#contract/catalog";
import { type Category, GAME_CATEGORIES } from "#maths/categories";
import { defineSection, flagSettings, settingsOf } from "#modules/base/settings";
import type { Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { categoryOfGame, type GameQuery, gamesWhere, isEnabled } from "./store.ts";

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

/** For a query of `games` joined to `vendors`: whether players may see and play the game. */
export function isOffered(platform: Platform): RawBuilder<boolean> {
  const forbidden = forbiddenCategories(platform);
  if (forbidden.length === 0) return isEnabled;
  return sql`${isEnabled} and not array[${categoryOfGame}, games.game_type] && ${forbidden}::text[]`;
}

export function offeredGames(platform: Platform, db: Sql = platform.db): GameQuery {
  return gamesWhere(db, isOffered(platform));
}
