import type { Game } from "#contract/catalog";
import type { Platform } from "#platform/platform";
import { offeredGames } from "./offered-games.ts";
import type { GameQuery } from "./store.ts";

const MOST_RECENT_GAMES = 100;

export function recentGamesOf(platform: Platform, memberId: bigint): GameQuery {
  return offeredGames(platform)
    .innerJoin("recentGames", "recentGames.nodeId", "games.id")
    .where("memberId", "=", memberId)
    .orderBy("openedAt", "desc");
}

export async function recordRecentGame(
  { db, clock }: Platform,
  memberId: bigint,
  game: Game,
): Promise<void> {
  const openedAt = clock.now();
  await db
    .insertInto("recentGames")
    .values({ memberId, nodeId: BigInt(game.nodeId), openedAt })
    .onConflict((conflict) => conflict.columns(["memberId", "nodeId"]).doUpdateSet({ openedAt }))
    .execute();

  const tooOld = db
    .selectFrom("recentGames")
    .select("nodeId")
    .where("memberId", "=", memberId)
    .orderBy("openedAt", "desc")
    .offset(MOST_RECENT_GAMES);
  await db
    .deleteFrom("recentGames")
    .where("memberId", "=", memberId)
    .where("nodeId", "in", tooOld)
    .execute();
}
