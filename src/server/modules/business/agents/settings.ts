import type { z } from "zod";
import { agentSchema } from "#contract/agents";
import { forEachGroup, GAME_GROUPS, type GameGroup } from "#maths/game-groups";
import { defineSection, type Section, settingsOf } from "#modules/base/settings";
import { vipSettings } from "#modules/business/club";
import { checkCeiling } from "./ceiling.ts";
import { refuse } from "./refusals.ts";

/** In percent, rounded down. A poker valid bet is the rake, all of which is edge. */
const WIDER_EDGES: Partial<Record<GameGroup, number>> = {
  slots: 2,
  fishing: 2,
  bingo: 2,
  poker: 100,
};

function edgeOfOwnGames(group: GameGroup): number {
  return WIDER_EDGES[group] ?? 1;
}

export const agentSettings: Section<z.output<typeof agentSchema>> = defineSection(
  "agents",
  agentSchema,
  ({ mode }) => ({
    smallestEdges: forEachGroup(edgeOfOwnGames),
    approveAbove: mode === "demo" ? 25 : 1_000,
    largestTransfer: 50_000,
  }),
  ({ smallestEdges }, platform) => {
    const group = GAME_GROUPS.find((kind) => smallestEdges[kind] > edgeOfOwnGames(kind));
    if (group) return refuse("edge_above_own_games", { group, limit: edgeOfOwnGames(group) });
    const { levels } = settingsOf(platform, vipSettings);
    return checkCeiling(platform.db, platform.clock.now(), { levels, smallestEdges });
  },
);
