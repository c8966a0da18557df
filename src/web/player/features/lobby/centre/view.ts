import { type Category, GAME_CATEGORIES } from "#maths/categories";
import { categoryPaths } from "../categories.ts";

const TABS = ["all", "hot", "recent", "fav"] as const;
export type Tab = (typeof TABS)[number];

export const FILTER_NAMES = ["gameName", "vassalage", "gameClassify", "minBet"] as const;
export type Filters = Partial<Record<(typeof FILTER_NAMES)[number], string>>;

export const MINIMUM_BETS = ["0.01", "0.05", "0.1", "0.5", "0.75"];

/** What the game centre shows. All of it lives in the URL. */
export interface View {
  category: Category;
  tab: Tab;
  filters: Filters;
  /** The list is of every category, as in a search from the home page. */
  isEverywhere: boolean;
}

/** The path's category beats `gameType`, and an unknown one gives slots. Filters apply to "all". */
export function readView(path: string, query: URLSearchParams): View {
  const category =
    GAME_CATEGORIES.find((code) => categoryPaths[code] === path.replace(/\/$/, "")) ??
    GAME_CATEGORIES.find((code) => code === query.get("gameType")?.toUpperCase()) ??
    "RNG";
  const tab = TABS.find((name) => name === query.get("type")) ?? "all";

  const filters: Filters = {};
  for (const name of tab === "all" ? FILTER_NAMES : []) {
    const value = query.get(name)?.trim();
    if (value) filters[name] = value;
  }
  if (category !== "RNG" || !MINIMUM_BETS.includes(filters.minBet ?? "")) delete filters.minBet;
  return { category, tab, filters, isEverywhere: query.get("scope") === "all" };
}

export function writeView(
  path: string,
  { category, tab, filters, isEverywhere }: View,
): URLSearchParams {
  const query = new URLSearchParams();
  if (isEverywhere) query.set("scope", "all");
  else if (categoryPaths[category] !== path) query.set("gameType", category);
  if (tab !== "all") query.set("type", tab);
  for (const [name, value] of Object.entries(filters)) if (value) query.set(name, value);
  return query;
}

/** The YB shelf's games are slots too, and the slots list has them. */
export function includesShelf({ category, isEverywhere }: View, shelf: Category): boolean {
  return isEverywhere || shelf === category || (shelf === "YB" && category === "RNG");
}
