import type { Picture } from "./canvas.ts";
import { goldEmblem, prop } from "./icons.ts";
import { lettering } from "./lettering.ts";
import { medallion, sevens, sparkle } from "./shapes.ts";
import { type SlotArt, slotArt } from "./slot-art.ts";

/**
 * The sign above a slot's reels. It has no background, so that it can shrink to any height.
 * A very short screen shows only the lowest quarter, which holds the title.
 */
function marquee({ gameId, palette, font, hero, pictures }: SlotArt): Picture {
  const words = gameId.toUpperCase().replace("-", " ");
  const body = [
    hero === "sevens"
      ? sevens([180, 92, 170])
      : medallion([180, 92, 156], palette, { glow: false }) + goldEmblem(hero, [180, 90, 120]),
    prop(pictures[2], [46, 84, 46], -18) + prop(pictures[3], [314, 86, 46], 18),
    prop(pictures[0], [90, 136, 64], -12) + prop(pictures[1], [270, 138, 62], 12),
    sparkle([116, 36, 22]) + sparkle([252, 60, 14]),
    lettering(words, { font, x: 180, baseline: 224, size: 46, widest: 336 }),
  ].join("");
  return { path: `art/marquees/${gameId}.webp`, width: 360, height: 240, scale: 1.6, body };
}

export function marquees(): Picture[] {
  return slotArt.map(marquee);
}
