import type { Generated } from "kysely";
import type { Game, GameType } from "#contract/catalog";
import { type Money, toDecimal } from "#maths/money";
import type { Sql } from "#platform/database/sql";

declare module "#platform/database/sql" {
  interface Tables {
    vendors: VendorListing & { sortOrder: Generated<number>; enabled: Generated<boolean> };
    games: GameListing & {
      id: Generated<bigint>;
      supportPlay: Generated<boolean>;
      enabled: Generated<boolean>;
      sortOrder: Generated<number>;
    };
  }
}

export interface VendorListing {
  code: string;
  displayName: string;
  accountType: string;
}

export interface GameListing {
  gameId: string;
  vendorCode: string;
  gameType: GameType;
  classify: string;
  name: string;
  iconUrl: string;
  minStake: Money;
  maxStake: Money;
  hot: boolean;
}

/** The games that players may see and play, in the operator's order. */
export function offeredGames(db: Sql) {
  return db
    .selectFrom("games")
    .innerJoin("vendors", "vendors.code", "games.vendorCode")
    .where("games.enabled", "=", true)
    .where("vendors.enabled", "=", true);
}

export async function fetchGames(query: ReturnType<typeof offeredGames>): Promise<Game[]> {
  const rows = await query
    .selectAll("games")
    .select("vendors.displayName")
    .orderBy("games.sortOrder")
    .orderBy("games.id")
    .execute();
  return rows.map((row) => ({
    gameId: row.gameId,
    nodeId: String(row.id),
    gameName: row.name,
    gameType: row.gameType,
    gameClassify: row.classify,
    vassalage: row.vendorCode,
    vendorName: row.displayName,
    iconUrl: row.iconUrl,
    supportPlay: row.supportPlay,
    minBet: toDecimal(row.minStake),
    maxBet: toDecimal(row.maxStake),
  }));
}
