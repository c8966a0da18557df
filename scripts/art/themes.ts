import type { FontName } from "./lettering.ts";
import type { Palette } from "./shapes.ts";

export interface Theme {
  gameId: string;
  palette: Palette;
  font: FontName;
  /** A game-icons name, or "sevens". It is on the cover and on the wild. */
  hero: string;
  /** Noto names: the scatter, then the four pictures from the best paying down. */
  props: [string, string, string, string, string];
}

export const slotThemes: Theme[] = [
  {
    gameId: "ember-dragon",
    palette: ["#ff6a3d", "#b3121f", "#2b0409"],
    font: "cinzel",
    hero: "sea-dragon",
    props: ["fire", "red-paper-lantern", "firecracker", "folding-hand-fan", "tangerine"],
  },
  {
    gameId: "reef-riches",
    palette: ["#4fe0ff", "#0a62b8", "#03142f"],
    font: "lilita",
    hero: "trident",
    props: ["gem-stone", "tropical-fish", "spiral-shell", "coral", "anchor"],
  },
  {
    gameId: "nile-queen",
    palette: ["#ffd071", "#8f5510", "#1e0f04"],
    font: "cinzel",
    hero: "egyptian-profile",
    props: ["sun", "amphora", "beetle", "scroll", "palm-tree"],
  },
  {
    gameId: "neon-sevens",
    palette: ["#ee6bff", "#6a17c9", "#150430"],
    font: "titan",
    hero: "sevens",
    props: ["glowing-star", "bell", "cherries", "watermelon", "lemon"],
  },
  {
    gameId: "jade-lotus",
    palette: ["#6bf2b0", "#0b7a4b", "#021c12"],
    font: "cinzel",
    hero: "lotus",
    props: ["cherry-blossom", "peacock", "teapot", "butterfly", "red-envelope"],
  },
  {
    gameId: "tiger-throne",
    palette: ["#ffb13d", "#c4500b", "#2b0d02"],
    font: "titan",
    hero: "tiger-head",
    props: ["gem-stone", "crown", "ring", "drum", "dagger"],
  },
  {
    gameId: "moon-wolf",
    palette: ["#a9c4ff", "#34449e", "#090c28"],
    font: "cinzel",
    hero: "wolf-head",
    props: ["full-moon", "snow-capped-mountain", "bow-and-arrow", "feather", "evergreen-tree"],
  },
  {
    gameId: "mango-fiesta",
    palette: ["#ffb36b", "#d81b6a", "#33051f"],
    font: "lilita",
    hero: "sun",
    props: ["hibiscus", "mango", "pineapple", "coconut", "banana"],
  },
  {
    gameId: "corsair-gold",
    palette: ["#5fe6dc", "#0b6a75", "#02171d"],
    font: "cinzel",
    hero: "pirate-skull",
    props: ["world-map", "money-bag", "parrot", "compass", "old-key"],
  },
  {
    gameId: "star-voyage",
    palette: ["#ff7ad9", "#3d22b8", "#080524"],
    font: "titan",
    hero: "ringed-planet",
    props: ["glowing-star", "rocket", "flying-saucer", "comet", "satellite"],
  },
  {
    gameId: "thunder-helm",
    palette: ["#dbe9ff", "#4a6288", "#0b111f"],
    font: "cinzel",
    hero: "spartan-helmet",
    props: ["high-voltage", "trophy", "shield", "classical-building", "grapes"],
  },
];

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
