import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import type { Category, MenuCategory } from "#maths/categories";

export const categoryNames: Record<MenuCategory, MessageDescriptor> = {
  HOT: msg`Hot`,
  RNG: msg`Slots`,
  LIVE: msg`Live`,
  YB: msg`YB`,
  FISH: msg`Fishing`,
  BINGO: msg`Bingo`,
  ELOTT: msg`E-Lotto`,
  LOTT: msg`Lottery`,
  COCKFIGHT: msg`Cockfight`,
  SPORTS: msg`Sports`,
  PVP: msg`Poker`,
};

/** The categories that have a path of their own. */
export const categoryPaths: Partial<Record<Category, string>> = {
  RNG: "/m/slot-games",
  LIVE: "/m/live-casino-games",
  PVP: "/m/poker-pvp-games",
  FISH: "/m/fishing-games",
  SPORTS: "/m/sports-betting-games",
};

export function gameCentrePath(category: Category, query: Record<string, string> = {}): string {
  const ownPath = categoryPaths[category];
  const search = String(new URLSearchParams(ownPath ? query : { gameType: category, ...query }));
  return (ownPath ?? "/m/gameList") + (search && `?${search}`);
}
