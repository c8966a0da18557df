import type { ComponentType } from "react";
import type { Game } from "#contract/catalog";
import { fishingVersions } from "#maths/games/fishing";
import { POKER_GAMES } from "#maths/poker/games";
import { bingoTimetables } from "#maths/tables/timetable";
import { lazyPart } from "#player/ui/feature.tsx";
import { slotThemes } from "./slots/themes.ts";

type Screen = ComponentType<{ game: Game }>;

/** One screen for all the games of an engine, which are the keys of `games`. */
function engine(games: object, screen: Screen): [string, Screen][] {
  return Object.keys(games).map((gameId) => [gameId, screen]);
}

const holdem = lazyPart(() => import("./holdem/holdem-screen.tsx"), "HoldemScreen");

/** Each game's screen, by game id. Each loads as a chunk of its own. */
export const screens = new Map<string, Screen>([
  ["dice", lazyPart(() => import("./dice/dice-screen.tsx"), "DiceScreen")],
  ["limbo", lazyPart(() => import("./arcade/limbo-screen.tsx"), "LimboScreen")],
  ["keno", lazyPart(() => import("./arcade/keno-screen.tsx"), "KenoScreen")],
  ["mines", lazyPart(() => import("./arcade/mines-screen.tsx"), "MinesScreen")],
  ["plinko", lazyPart(() => import("./arcade/plinko-screen.tsx"), "PlinkoScreen")],
  ["colour-game", lazyPart(() => import("./arcade/colour-screen.tsx"), "ColourScreen")],
  ["lucky-scratch", lazyPart(() => import("./arcade/scratch-screen.tsx"), "ScratchScreen")],
  ["jacks-or-better", lazyPart(() => import("./arcade/poker-screen.tsx"), "PokerScreen")],
  ...engine(
    slotThemes,
    lazyPart(() => import("./slots/slot-screen.tsx"), "SlotScreen"),
  ),
  ...engine(
    fishingVersions,
    lazyPart(() => import("./fishing/fishing-screen.tsx"), "FishingScreen"),
  ),
  ...POKER_GAMES.map((gameId): [string, Screen] => [gameId, holdem]),
  ["baccarat", lazyPart(() => import("./tables/baccarat-screen.tsx"), "BaccaratScreen")],
  ["roulette", lazyPart(() => import("./tables/roulette-screen.tsx"), "RouletteScreen")],
  ["sic-bo", lazyPart(() => import("./tables/sic-bo-screen.tsx"), "SicBoScreen")],
  ...engine(
    bingoTimetables,
    lazyPart(() => import("./tables/bingo-screen.tsx"), "BingoScreen"),
  ),
]);
