import type { ComponentType } from "react";
import type { Game } from "#contract/catalog";
import { lazyPart } from "#player/ui/feature.tsx";
import { slotPalettes } from "./slots/palettes.ts";

type Screen = ComponentType<{ game: Game }>;

const slotScreen: Screen = lazyPart(() => import("./slots/slot-screen.tsx"), "SlotScreen");

/** Each game's screen, by game id. Each loads as a chunk of its own. */
export const screens = new Map<string, Screen>([
  ["dice", lazyPart(() => import("./dice/dice-screen.tsx"), "DiceScreen")],
  ...Object.keys(slotPalettes).map((gameId) => [gameId, slotScreen] as const),
]);
