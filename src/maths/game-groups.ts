/** The kinds of game that a bonus can be played through on. Bonus money never enters poker. */
export const BONUS_GROUPS = [
  "slots",
  "fishing",
  "arcade",
  "live",
  "bingo",
  "lottery",
  "sports",
] as const;

/** The kinds of game that rates are set for. A valid bet in poker is the rake, all of it edge. */
export const GAME_GROUPS = [...BONUS_GROUPS, "poker"] as const;

export type GameGroup = (typeof GAME_GROUPS)[number];

export function forEachGroup<Value>(choose: (group: GameGroup) => Value): Record<GameGroup, Value> {
  return forEachOf(GAME_GROUPS, choose);
}

export function forEachOf<Group extends GameGroup, Value>(
  groups: readonly Group[],
  choose: (group: Group) => Value,
): Record<Group, Value> {
  return Object.fromEntries(groups.map((group) => [group, choose(group)])) as Record<Group, Value>;
}
