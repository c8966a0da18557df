import { forEachGame } from "#maths/games/definition";
import { fishingVersions } from "#maths/games/fishing/fishing";
import type { GameId } from "#maths/games/registry";
import { isPokerId } from "#maths/poker/games";
import { lazyPart } from "#player/ui/feature.tsx";
import { type GameView, view } from "./game-view.ts";
import { slotThemes } from "./slots/themes.ts";

const slot = view(() => import("./slots/index.ts"));
const fishing = view(() => import("./fishing/index.ts"));
const bingo = view(() => import("./bingo/index.ts"));
const holdem = lazyPart(() => import("./holdem/holdem-screen.tsx"), "HoldemScreen");
const tongits = lazyPart(() => import("./tongits/tongits-screen.tsx"), "TongitsScreen");

const views: Record<GameId, GameView> = {
  dice: view(() => import("./dice/index.ts")),
  limbo: view(() => import("./limbo/index.ts")),
  keno: view(() => import("./keno/index.ts")),
  mines: view(() => import("./mines/index.ts")),
  plinko: view(() => import("./plinko/index.ts")),
  "colour-game": view(() => import("./colour-game/index.ts")),
  "lucky-scratch": view(() => import("./lucky-scratch/index.ts")),
  "jacks-or-better": view(() => import("./jacks-or-better/index.ts")),
  "lucky-9": view(() => import("./lucky-9/index.ts")),
  crash: view(() => import("./crash/index.ts")),
  ...forEachGame(slotThemes, () => slot),
  ...forEachGame(fishingVersions, () => fishing),
  baccarat: view(() => import("./baccarat/index.ts")),
  roulette: view(() => import("./roulette/index.ts")),
  "sic-bo": view(() => import("./sic-bo/index.ts")),
  "dragon-tiger": view(() => import("./dragon-tiger/index.ts")),
  "rush-bingo": bingo,
  "fiesta-bingo": bingo,
  "grand-bingo": bingo,
};

export function viewOf(gameId: string): GameView | undefined {
  return Object.hasOwn(views, gameId) ? views[gameId as GameId] : undefined;
}

export function screenOf(gameId: string): GameView["Screen"] | undefined {
  if (!isPokerId(gameId)) return viewOf(gameId)?.Screen;
  return gameId.startsWith("tongits") ? tongits : holdem;
}
