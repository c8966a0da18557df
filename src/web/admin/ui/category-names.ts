import type { Category } from "#maths/categories";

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

export function gameTypeName(type: string): string {
  return categoryNames[type as Category] ?? type;
}
