import phe from "phe";
import { HAND_RANKS, type HandRank } from "#maths/poker/games";

const DISTINCT_HANDS = 7_462;

/** Of the best five among five to seven cards. The higher wins. */
export function strengthOf(cards: string[]): number {
  const spelt = cards.map((card) => card.charAt(0) + card.charAt(1).toLowerCase());
  return DISTINCT_HANDS + 1 - phe.evaluateCards(spelt);
}

export function rankOf(cards: string[]): HandRank {
  return HAND_RANKS[phe.handRank(DISTINCT_HANDS + 1 - strengthOf(cards))] ?? "highCard";
}

export function bestFive(cards: string[]): string[] {
  if (cards.length <= 5) return cards;
  const strength = strengthOf(cards);
  const fewer = cards.map((dropped) => cards.filter((card) => card !== dropped));
  return bestFive(fewer.find((rest) => strengthOf(rest) === strength) ?? []);
}
