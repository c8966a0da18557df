import { inTransaction } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { defineRefusals, type Refusal } from "#platform/refusal";
import { offeredGames } from "./offered-games.ts";
import { gameUnavailable } from "./stake-limits.ts";
import type { GameQuery } from "./store.ts";

const MOST_FAVOURITES = 500;

const refuse = defineRefusals({
  too_many_favourites: {
    status: 422,
    message: "You can have {limit} favourites. Remove one first.",
  },
});

export function favouritesOf(platform: Platform, memberId: bigint): GameQuery {
  return offeredGames(platform)
    .innerJoin("favouriteGames", "favouriteGames.nodeId", "games.id")
    .where("memberId", "=", memberId)
    .orderBy("favouriteGames.id", "desc");
}

export function addFavourite(
  platform: Platform,
  memberId: bigint,
  nodeId: bigint,
): Promise<Refusal | null> {
  return inTransaction(platform.db, async (tx) => {
    const game = offeredGames(platform, tx).select("games.id").where("games.id", "=", nodeId);
    if (!(await game.executeTakeFirst())) return gameUnavailable().at("nodeId");
    await tx
      .insertInto("favouriteGames")
      .values({ memberId, nodeId })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const marked = await tx
      .selectFrom("favouriteGames")
      .select("id")
      .where("memberId", "=", memberId)
      .execute();
    return marked.length > MOST_FAVOURITES
      ? refuse("too_many_favourites", { limit: MOST_FAVOURITES })
      : null;
  });
}

export async function removeFavourite(
  { db }: Platform,
  memberId: bigint,
  nodeId: bigint,
): Promise<null> {
  await db
    .deleteFrom("favouriteGames")
    .where("memberId", "=", memberId)
    .where("nodeId", "=", nodeId)
    .execute();
  return null;
}
