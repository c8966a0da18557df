import type { Cover } from "../cover.ts";
import { BLUE, CRIMSON, GREEN } from "../palettes.ts";
import { card, chip, medallion } from "../shapes.ts";

export default [
  {
    gameId: "holdem",
    palette: BLUE,
    font: "cinzel",
    title: ["Texas", "Hold'em"],
    scene: [
      medallion([108, 108, 168], BLUE),
      card("hearts", [84, 96, 120], -14),
      card("spades", [132, 96, 124], 12),
      chip([62, 164, 62], "#c4102e", -14),
      chip([154, 166, 62], "#12904f", 14),
      chip([108, 166, 72], "#17112b"),
    ],
  },
  {
    gameId: "holdem-heads-up",
    palette: CRIMSON,
    font: "cinzel",
    title: ["Heads-Up", "Hold'em"],
    hero: "crossed-swords",
    scene: [card("spades", [38, 158, 76], -18), card("hearts", [178, 158, 76], 18)],
  },
  {
    gameId: "holdem-practice",
    palette: GREEN,
    font: "cinzel",
    title: ["Hold'em", "Practice"],
    hero: "poker-hand",
    scene: [chip([36, 174, 56], "#1d4fd0", -14), chip([182, 178, 50], "#c4102e", 14)],
  },
] satisfies Cover[];
