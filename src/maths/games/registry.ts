import { crash } from "./crash/definition.ts";
import type { Game } from "./definition.ts";
import { houseGames } from "./house-games.ts";
import { tableGames } from "./table-games.ts";

/** Every game that is played against the house. */
export const games = { ...houseGames, ...tableGames, crash } satisfies Record<string, Game>;

export type GameId = keyof typeof games;

export function findDefinition(gameId: string): Game | undefined {
  return Object.hasOwn(games, gameId) ? games[gameId as GameId] : undefined;
}
