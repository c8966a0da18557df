import type { Cover } from "../cover.ts";
import { goldEmblem } from "../icons.ts";
import { BLUE, VIOLET } from "../palettes.ts";
import { chip, coin, die, medallion } from "../shapes.ts";

export default [
  {
    gameId: "dice",
    palette: BLUE,
    title: ["", "Dice"],
    scene: [
      medallion([108, 108, 168], BLUE),
      die(3, [142, 124, 74], 18),
      die(5, [80, 94, 88], -16),
      chip([32, 176, 54], "#c4102e", -14),
      coin([188, 178, 40], 20),
    ],
  },
  {
    gameId: "default",
    palette: VIOLET,
    scene: [medallion([108, 132, 168], VIOLET), goldEmblem("spades", [108, 130, 110])],
  },
] satisfies Cover[];
