import { colourGame } from "./colour-game/definition.ts";
import type { Game } from "./definition.ts";
import { dice } from "./dice/definition.ts";
import { fishingGames } from "./fishing/definition.ts";
import type { HouseMaths } from "./house-maths.ts";
import { jacksOrBetter } from "./jacks-or-better/definition.ts";
import { keno } from "./keno/definition.ts";
import { limbo } from "./limbo/definition.ts";
import { lucky9 } from "./lucky-9/definition.ts";
import { luckyScratch } from "./lucky-scratch/definition.ts";
import { mines } from "./mines/definition.ts";
import { plinko } from "./plinko/definition.ts";
import { slots } from "./slots/definition.ts";

/** The games that one player plays on their own seeds, in the lobby's order. */
export const houseGames = {
  dice,
  ...slots,
  ...fishingGames,
  "colour-game": colourGame,
  plinko,
  limbo,
  keno,
  "lucky-scratch": luckyScratch,
  mines,
  "jacks-or-better": jacksOrBetter,
  "lucky-9": lucky9,
} satisfies Record<string, Game<HouseMaths>>;
