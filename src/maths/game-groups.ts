/** The kinds of game that bonus weights and rebate rates are set for. */
export const GAME_GROUPS = [
  "slots",
  "fishing",
  "arcade",
  "live",
  "bingo",
  "lottery",
  "sports",
] as const;

export type GameGroup = (typeof GAME_GROUPS)[number];

export function forEachGroup<Value>(choose: (group: GameGroup) => Value): Record<GameGroup, Value> {
  return Object.fromEntries(GAME_GROUPS.map((group) => [group, choose(group)])) as Record<
    GameGroup,
    Value
  >;
}
