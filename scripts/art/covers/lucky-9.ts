import type { Cover } from "../cover.ts";
import { lettering } from "../lettering.ts";
import { GREEN } from "../palettes.ts";
import { card, chip, medallion } from "../shapes.ts";

export default [
  {
    gameId: "lucky-9",
    palette: GREEN,
    title: ["", "Lucky 9"],
    scene: [
      medallion([108, 108, 168], GREEN),
      card("hearts", [62, 122, 104], -24),
      card("spades", [154, 122, 104], 24),
      lettering("9", {
        font: "titan",
        x: 108,
        baseline: 164,
        size: 160,
        widest: 150,
        fill: "ruby",
        rim: "#ffdf7a",
      }),
      chip([34, 184, 52], "#c4102e", -14),
      chip([184, 186, 46], "#1d4fd0", 14),
    ],
  },
] satisfies Cover[];
