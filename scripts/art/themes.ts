import type { SlotId } from "#maths/games/slots/versions";
import { slotPalettes } from "#player/features/play/slots/palettes.ts";
import type { FontName } from "./lettering.ts";
import type { Palette } from "./shapes.ts";

export interface Theme {
  gameId: SlotId;
  palette: Palette;
  font: FontName;
  /** A game-icons name, or "sevens". It is on the cover and on the wild. */
  hero: string;
  /** Noto names: the scatter, then the four pictures from the best paying down. */
  props: [string, string, string, string, string];
}

const themes: Omit<Theme, "palette">[] = [
  {
    gameId: "ember-dragon",
    font: "cinzel",
    hero: "sea-dragon",
    props: ["fire", "red-paper-lantern", "firecracker", "folding-hand-fan", "tangerine"],
  },
  {
    gameId: "reef-riches",
    font: "lilita",
    hero: "trident",
    props: ["gem-stone", "tropical-fish", "spiral-shell", "coral", "anchor"],
  },
  {
    gameId: "nile-queen",
    font: "cinzel",
    hero: "egyptian-profile",
    props: ["sun", "amphora", "beetle", "scroll", "palm-tree"],
  },
  {
    gameId: "neon-sevens",
    font: "titan",
    hero: "sevens",
    props: ["glowing-star", "bell", "cherries", "watermelon", "lemon"],
  },
  {
    gameId: "jade-lotus",
    font: "cinzel",
    hero: "lotus",
    props: ["cherry-blossom", "peacock", "teapot", "butterfly", "red-envelope"],
  },
  {
    gameId: "tiger-throne",
    font: "titan",
    hero: "tiger-head",
    props: ["gem-stone", "crown", "ring", "drum", "dagger"],
  },
  {
    gameId: "moon-wolf",
    font: "cinzel",
    hero: "wolf-head",
    props: ["full-moon", "snow-capped-mountain", "bow-and-arrow", "feather", "evergreen-tree"],
  },
  {
    gameId: "mango-fiesta",
    font: "lilita",
    hero: "sun",
    props: ["hibiscus", "mango", "pineapple", "coconut", "banana"],
  },
  {
    gameId: "corsair-gold",
    font: "cinzel",
    hero: "pirate-skull",
    props: ["world-map", "money-bag", "parrot", "compass", "old-key"],
  },
  {
    gameId: "star-voyage",
    font: "titan",
    hero: "ringed-planet",
    props: ["glowing-star", "rocket", "flying-saucer", "comet", "satellite"],
  },
  {
    gameId: "thunder-helm",
    font: "cinzel",
    hero: "spartan-helmet",
    props: ["high-voltage", "trophy", "shield", "classical-building", "grapes"],
  },
];

export const slotThemes: Theme[] = themes.map((theme) => ({
  ...theme,
  palette: slotPalettes[theme.gameId],
}));

export const VIOLET: Palette = ["#c45cff", "#5a14b0", "#120528"];
export const GREEN: Palette = ["#4fe8b5", "#0a6b5c", "#03161a"];
export const BLUE: Palette = ["#5cb8ff", "#1a3fc0", "#070a2b"];
export const CRIMSON: Palette = ["#ff6b8a", "#a30f3c", "#20040f"];

export const categoryEmblems = {
  HOT: "flame",
  RNG: "cherry",
  LIVE: "poker-hand",
  YB: "cut-diamond",
  FISH: "tropical-fish",
  BINGO: "eight-ball",
  ELOTT: "star-swirl",
  LOTT: "ticket",
  COCKFIGHT: "rooster",
  SPORTS: "basketball-ball",
  PVP: "spades",
  PROMO: "present",
  ESPORTS: "gamepad",
};
