import type { TableGame, TableVersion } from "../tables/table-game.ts";
import { baccaratTable } from "./baccarat/definition.ts";
import { bingoRooms } from "./bingo/definition.ts";
import { versionOf } from "./definition.ts";
import { dragonTigerTable } from "./dragon-tiger/definition.ts";
import { rouletteTable } from "./roulette/definition.ts";
import { sicBoTable } from "./sic-bo/definition.ts";

/** The games whose rounds all players share, on a timetable, in the lobby's order. */
export const tableGames = {
  baccarat: baccaratTable,
  roulette: rouletteTable,
  "sic-bo": sicBoTable,
  ...bingoRooms,
  "dragon-tiger": dragonTigerTable,
} satisfies Record<string, TableGame>;

export type TableId = keyof typeof tableGames;

export function isTableId(gameId: string): gameId is TableId {
  return Object.hasOwn(tableGames, gameId);
}

export function mathsOf(gameId: TableId, version?: number): TableVersion {
  return versionOf<TableVersion>(tableGames[gameId], version);
}
