export const POKER_GAMES = ["holdem", "holdem-heads-up", "holdem-practice"] as const;

export type PokerId = (typeof POKER_GAMES)[number];

/** A player who has not been dealt in for this long is stood up. */
export const IDLE_MINUTES = 10;

export function isPokerId(gameId: string): gameId is PokerId {
  return POKER_GAMES.some((known) => known === gameId);
}

/** Strongest first. */
export const HAND_RANKS = [
  "straightFlush",
  "fourOfAKind",
  "fullHouse",
  "flush",
  "straight",
  "threeOfAKind",
  "twoPair",
  "pair",
  "highCard",
] as const;

export type HandRank = (typeof HAND_RANKS)[number];
