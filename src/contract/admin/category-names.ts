import type { Category } from "#maths/categories";

/** As the back office shows them, and so as staff write them in a file. */
export const categoryNames: Record<Category, string> = {
  RNG: "Slots",
  LIVE: "Live",
  YB: "YB",
  FISH: "Fishing",
  BINGO: "Bingo",
  ELOTT: "E-Lotto",
  LOTT: "Lottery",
  COCKFIGHT: "Cockfight",
  SPORTS: "Sports",
  PVP: "Poker",
};
