export const POKER_GAMES = [
  "holdem",
  "holdem-heads-up",
  "holdem-practice",
  "tongits",
  "tongits-practice",
] as const;

export type PokerId = (typeof POKER_GAMES)[number];

/** What a table deals. Seats, chips and timers are the same for every kind. */
export const HAND_KINDS = ["holdem", "tongits"] as const;

export type HandKindId = (typeof HAND_KINDS)[number];

export function isPractice(gameId: string): boolean {
  return gameId.endsWith("-practice");
}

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
