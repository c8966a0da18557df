/** The lobby's menu, in its order. */
export const CATEGORIES = [
  "HOT",
  "RNG",
  "LIVE",
  "YB",
  "FISH",
  "BINGO",
  "ELOTT",
  "LOTT",
  "COCKFIGHT",
  "SPORTS",
  "PVP",
] as const;

export type MenuCategory = (typeof CATEGORIES)[number];

/** HOT is a selection from all the others. */
export type Category = Exclude<MenuCategory, "HOT">;

export const GAME_CATEGORIES = CATEGORIES.filter((code): code is Category => code !== "HOT");
