import type { Game } from "#contract/catalog";
import type { Sql } from "#platform/database/sql";
import type { Refusal } from "#platform/refusal";
import { gameUnavailable } from "./stake-limits.ts";
import { fetchGames, offeredGames } from "./store.ts";

export async function findGame(db: Sql, gameId: string): Promise<Game | Refusal> {
  const [game] = await fetchGames(offeredGames(db).where("gameId", "=", gameId));
  return game ?? gameUnavailable();
}
