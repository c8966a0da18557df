import { MOST_LISTED_SLOTS } from "#contract/admin/promotions";
import type { Game } from "#contract/catalog";
import { offeredGames } from "#modules/people/catalogue";
import type { Platform } from "#platform/platform";

const SLOT_CLASSES = ["", "JP"];

export function isSlot({ gameType, gameClassify }: Game): boolean {
  return gameType === "RNG" && SLOT_CLASSES.includes(gameClassify);
}

export function listSlots(platform: Platform): Promise<{ gameId: string; name: string }[]> {
  return offeredGames(platform)
    .clearSelect()
    .select(["games.gameId", "games.name"])
    .where("games.gameType", "=", "RNG")
    .where("games.classify", "in", SLOT_CLASSES)
    .orderBy("games.name")
    .limit(MOST_LISTED_SLOTS)
    .execute();
}
