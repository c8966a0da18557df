import type { Game } from "#contract/catalog";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { offeredGames } from "./offered-games.ts";
import { gameUnavailable } from "./stake-limits.ts";
import { fetchGames } from "./store.ts";

export async function findGame(platform: Platform, gameId: string): Promise<Game | Refusal> {
  const [game] = await fetchGames(offeredGames(platform).where("gameId", "=", gameId));
  return game ?? gameUnavailable();
}
