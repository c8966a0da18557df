import type { ComponentType } from "react";
import type { Game } from "#contract/catalog";
import { fishingVersions } from "#maths/games/fishing";
import { lazyPart } from "#player/ui/feature.tsx";
import { slotThemes } from "./slots/themes.ts";

type Screen = ComponentType<{ game: Game }>;

/** One screen for all the games of an engine, which are the keys of `games`. */
function engine(games: object, screen: Screen): [string, Screen][] {
  return Object.keys(games).map((gameId) => [gameId, screen]);
}

/** Each game's screen, by game id. Each loads as a chunk of its own. */
export const screens = new Map<string, Screen>([
  ["dice", lazyPart(() => import("./dice/dice-screen.tsx"), "DiceScreen")],
  ...engine(
    slotThemes,
    lazyPart(() => import("./slots/slot-screen.tsx"), "SlotScreen"),
  ),
  ...engine(
    fishingVersions,
    lazyPart(() => import("./fishing/fishing-screen.tsx"), "FishingScreen"),
  ),
]);
