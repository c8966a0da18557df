import type { GameFilters } from "#contract/catalog";
import type { Category } from "#maths/categories";
import { pesos } from "#maths/money";
import { containing } from "#platform/database/text-search";
import { categoryOfGame, type GameQuery } from "./store.ts";

export function filterGames(games: GameQuery, filters: GameFilters): GameQuery {
  const { gameType, gameName, vassalage, gameClassify, minBet, minLine } = filters;
  let query = gameType ? inCategory(games, gameType) : games;
  if (gameName) query = query.where("searchName", "like", containing(gameName));
  if (vassalage) query = query.where("vendorCode", "=", vassalage);
  if (gameClassify) query = query.where("classify", "=", gameClassify);
  if (minBet) query = query.where("minStake", "<=", pesos(minBet));
  if (minLine) query = query.where("paylines", ">=", minLine);
  return query;
}

/** Each case first names an indexed column, so that no category reads the whole catalogue. */
function inCategory(games: GameQuery, category: Category): GameQuery {
  const onShelf = games.where(categoryOfGame, "=", category);
  switch (category) {
    case "YB":
      return onShelf.where("vendors.accountType", "=", "YB");
    case "BINGO":
      return games.where((where) => where("gameType", "=", "BINGO").or("classify", "=", "BG"));
    case "COCKFIGHT":
    case "SPORTS":
      return onShelf.where("gameType", "in", ["SPORTS", "COCKFIGHT"]);
    default:
      // So the slots list also finds the slots of the YB shelf.
      return games.where("gameType", "=", category);
  }
}
