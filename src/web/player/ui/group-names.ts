import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import type { GameGroup } from "#maths/game-groups";

export const groupNames: Record<GameGroup, MessageDescriptor> = {
  slots: msg`Slots`,
  fishing: msg`Fishing`,
  arcade: msg`Arcade`,
  live: msg`Live`,
  bingo: msg`Bingo`,
  lottery: msg`Lottery`,
  sports: msg`Sports`,
  poker: msg`Poker rake`,
};
