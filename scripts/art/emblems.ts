import type { Picture } from "./canvas.ts";
import { goldEmblem, prop, type Spot } from "./icons.ts";

const SIZE = 240;
const WHOLE: Spot = [SIZE / 2, SIZE / 2, SIZE * 0.88];

const bodies = {
  dragon: goldEmblem("dragon-head", WHOLE),
  tiger: goldEmblem("tiger-head", WHOLE),
  plane: prop("small-airplane", WHOLE),
};

/** Figures on a clear ground, for games' own screens. */
export function emblems(): Picture[] {
  return Object.entries(bodies).map(([name, body]) => ({
    path: `art/emblems/${name}.webp`,
    width: SIZE,
    height: SIZE,
    body,
  }));
}
