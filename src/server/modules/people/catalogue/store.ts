import { type Generated, type RawBuilder, sql } from "kysely";
import type { Game, GameType } from "#contract/catalog";
import type { Category } from "#maths/categories";
import { type Money, toDecimal } from "#maths/money";
import type { Sql, WithDefaults } from "#platform/database/sql";

declare module "#platform/database/sql" {
  interface Tables {
    vendors: VendorListing & {
      sortOrder: Generated<number>;
      enabled: Generated<boolean>;
      version: Generated<number>;
    };
    games: WithDefaults<GameListing, "classify" | "hot"> & {
      id: Generated<bigint>;
      searchName: Generated<string | null>;
      supportPlay: Generated<boolean>;
      enabled: Generated<boolean>;
      sortOrder: Generated<number>;
      launchable: Generated<boolean>;
      aggregator: string | null;
      gameCode: string | null;
      statedReturn: number | null;
      resumes: Generated<boolean>;
      version: Generated<number>;
    };
    favouriteGames: { id: Generated<bigint>; memberId: bigint; nodeId: bigint };
    recentGames: { memberId: bigint; nodeId: bigint; openedAt: Date };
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
  paylines?: number;
  minStake: Money;
  maxStake: Money;
  hot: boolean;
}

/** The shelf that a game stands on, which is its type except in three cases. */
export const categoryOfGame = sql<Category>`(case
  when games.game_type = 'SPORTS' and games.vendor_code = 'DS88' then 'COCKFIGHT'
  when games.classify = 'BG' then 'BINGO'
  when games.game_type = 'RNG' and vendors.account_type = 'YB' then 'YB'
  else games.game_type end)`;

export const isEnabled = sql<boolean>`games.enabled and vendors.enabled`;

export function gamesWhere(db: Sql, condition: RawBuilder<boolean>) {
  return db
    .selectFrom("games")
    .innerJoin("vendors", "vendors.code", "games.vendorCode")
    .where(condition);
}

export type GameQuery = ReturnType<typeof gamesWhere>;

/** In the operator's order, after any order that the query already has. */
export function selectGames(query: GameQuery) {
  return query
    .selectAll("games")
    .select("vendors.displayName")
    .orderBy("games.sortOrder")
    .orderBy("games.id");
}

export async function fetchGames(query: GameQuery): Promise<Game[]> {
  const rows = await selectGames(query).execute();
  return rows.map((row) => ({
    gameId: row.gameId,
    gameCode: row.gameCode ?? row.gameId,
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

export async function fetchPage(
  query: GameQuery,
  { pageNo, page, pageSize }: { pageNo?: number; page?: number; pageSize: number },
): Promise<{ games: Game[]; pageNum: number; totalPages: number }> {
  const pageNum = pageNo ?? page ?? 1;
  const counting = query.clearOrderBy().select(sql<bigint>`count(*)`.as("count"));
  const { count } = await counting.executeTakeFirstOrThrow();
  const games = await fetchGames(query.limit(pageSize).offset((pageNum - 1) * pageSize));
  return { games, pageNum, totalPages: Math.ceil(Number(count) / pageSize) };
}
