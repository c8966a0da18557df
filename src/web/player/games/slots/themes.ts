import type { SlotId } from "#maths/games/slots/versions";
import type { PictureName } from "./picture-names.ts";

export interface SlotTheme {
  palette: [light: string, middle: string, dark: string];
  /** Symbols 1 to 4, from the best paying down. */
  pictures: [PictureName, PictureName, PictureName, PictureName];
}

/** The art script draws each slot from these too. */
export const slotThemes: Record<SlotId, SlotTheme> = {
  "adarna-gold": {
    palette: ["#ffd84d", "#0b7a6e", "#031c24"],
    pictures: ["peacock", "crown", "ring", "feather"],
  },
  "ember-dragon": {
    palette: ["#ff6a3d", "#b3121f", "#2b0409"],
    pictures: ["red-paper-lantern", "firecracker", "folding-hand-fan", "tangerine"],
  },
  "reef-riches": {
    palette: ["#4fe0ff", "#0a62b8", "#03142f"],
    pictures: ["tropical-fish", "spiral-shell", "coral", "anchor"],
  },
  "nile-queen": {
    palette: ["#ffd071", "#8f5510", "#1e0f04"],
    pictures: ["amphora", "beetle", "scroll", "palm-tree"],
  },
  "neon-sevens": {
    palette: ["#ee6bff", "#6a17c9", "#150430"],
    pictures: ["bell", "cherries", "watermelon", "lemon"],
  },
  "jade-lotus": {
    palette: ["#6bf2b0", "#0b7a4b", "#021c12"],
    pictures: ["peacock", "teapot", "butterfly", "red-envelope"],
  },
  "tiger-throne": {
    palette: ["#ffb13d", "#c4500b", "#2b0d02"],
    pictures: ["crown", "ring", "drum", "dagger"],
  },
  "moon-wolf": {
    palette: ["#a9c4ff", "#34449e", "#090c28"],
    pictures: ["snow-capped-mountain", "bow-and-arrow", "feather", "evergreen-tree"],
  },
  "mango-fiesta": {
    palette: ["#ffb36b", "#d81b6a", "#33051f"],
    pictures: ["mango", "pineapple", "coconut", "banana"],
  },
  "corsair-gold": {
    palette: ["#5fe6dc", "#0b6a75", "#02171d"],
    pictures: ["money-bag", "parrot", "compass", "old-key"],
  },
  "star-voyage": {
    palette: ["#ff7ad9", "#3d22b8", "#080524"],
    pictures: ["rocket", "flying-saucer", "comet", "satellite"],
  },
  "thunder-helm": {
    palette: ["#dbe9ff", "#4a6288", "#0b111f"],
    pictures: ["trophy", "shield", "classical-building", "grapes"],
  },
  "brass-bells": {
    palette: ["#ffd98a", "#a3341c", "#240805"],
    pictures: ["bell", "grapes", "tangerine", "cherries"],
  },
  "sultan-lamp": {
    palette: ["#d99bff", "#5b1f8f", "#16052b"],
    pictures: ["diya-lamp", "dagger", "two-hump-camel", "hourglass-done"],
  },
  "carabao-stampede": {
    palette: ["#d4f06b", "#4d7a12", "#0f1c04"],
    pictures: ["water-buffalo", "sheaf-of-rice", "hut", "ear-of-corn"],
  },
  "mayon-fire": {
    palette: ["#ffa14d", "#9e2408", "#1a0503"],
    pictures: ["volcano", "fire", "hot-pepper", "coconut"],
  },
  "diamond-row": {
    palette: ["#b8f4ff", "#1f6f9e", "#04121f"],
    pictures: ["gem-stone", "ring", "crown", "coin"],
  },
  "samurai-blade": {
    palette: ["#ff9d9d", "#7d1230", "#17040b"],
    pictures: ["japanese-castle", "crossed-swords", "carp-streamer", "sake"],
  },
  "crystal-mine": {
    palette: ["#8ff0ff", "#4a2fb0", "#0c0726"],
    pictures: ["gem-stone", "pick", "firecracker", "compass"],
  },
  "jeepney-nights": {
    palette: ["#ffe45c", "#c2187a", "#22041c"],
    pictures: ["microphone", "guitar", "auto-rickshaw", "shaved-ice"],
  },
  "safari-king": {
    palette: ["#ffcf5c", "#b0620a", "#261002"],
    pictures: ["leopard", "elephant", "zebra", "giraffe"],
  },
  "masskara-parade": {
    palette: ["#5cf2e0", "#a3159e", "#1f0424"],
    pictures: ["performing-arts", "long-drum", "maracas", "trumpet"],
  },
  "temple-falls": {
    palette: ["#a8f07a", "#14694f", "#031710"],
    pictures: ["leopard", "parrot", "snake", "amphora"],
  },
  "clover-charm": {
    palette: ["#9dff7a", "#17912e", "#03200a"],
    pictures: ["four-leaf-clover", "top-hat", "rainbow", "beer-mug"],
  },
  "pearl-lagoon": {
    palette: ["#ffd6f0", "#1490a8", "#032028"],
    pictures: ["oyster", "dolphin", "lobster", "crab"],
  },
  "eagle-peak": {
    palette: ["#ffe2a8", "#2a68a8", "#06152b"],
    pictures: ["eagle", "mountain", "feather", "nest-with-eggs"],
  },
  "frost-crown": {
    palette: ["#e6fbff", "#2f7fd1", "#061a36"],
    pictures: ["crown", "snowflake", "ice", "sled"],
  },
  "chili-blaze": {
    palette: ["#ffe14d", "#d1290f", "#2b0602"],
    pictures: ["fire", "hot-pepper", "avocado", "lime"],
  },
  "viking-fjord": {
    palette: ["#9fe0d6", "#28586b", "#06141a"],
    pictures: ["sailboat", "axe", "shield", "beer-mug"],
  },
  "desert-outlaw": {
    palette: ["#ffbf80", "#94431f", "#210c06"],
    pictures: ["money-bag", "locomotive", "horse", "cactus"],
  },
  "clockwork-city": {
    palette: ["#f2c78f", "#6b4a2a", "#170e06"],
    pictures: ["stopwatch", "gear", "light-bulb", "old-key"],
  },
  "midnight-jazz": {
    palette: ["#7aa8ff", "#232a8f", "#05061f"],
    pictures: ["saxophone", "trumpet", "musical-keyboard", "cocktail-glass"],
  },
  "mystic-owl": {
    palette: ["#b9a1ff", "#3b2a7a", "#0b071f"],
    pictures: ["magic-wand", "alembic", "candle", "closed-book"],
  },
};
