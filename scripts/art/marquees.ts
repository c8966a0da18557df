import type { Picture } from "./canvas.ts";
import { filtered, goldEmblem, prop } from "./icons.ts";
import { lettering } from "./lettering.ts";
import { backdrop, coin, medallion, sevens, sparkle } from "./shapes.ts";
import { slotThemes, type Theme } from "./themes.ts";

/** The sign above a slot's reels. A short screen crops it from the top, so the title is lowest. */
function marquee({ gameId, palette, font, hero, props }: Theme): Picture {
  const words = gameId.toUpperCase().replace("-", " ");
  const body = [
    backdrop(390, 300, [195, 140, 300], palette),
    filtered("soft", coin([34, 50, 34], -30) + coin([358, 64, 28], 40)),
    hero === "sevens"
      ? sevens([195, 140, 200])
      : medallion([195, 144, 196], palette) + goldEmblem(hero, [195, 142, 152]),
    prop(props[3], [46, 148, 52], -18) + prop(props[4], [346, 152, 52], 18),
    prop(props[1], [92, 204, 76], -12) + prop(props[2], [300, 206, 72], 12),
    sparkle([118, 72, 26]) + sparkle([288, 104, 16]),
    lettering(words, { font, x: 195, baseline: 282, size: 48, widest: 350 }),
  ].join("");
  return { path: `art/marquees/${gameId}.webp`, width: 390, height: 300, scale: 1.8, body };
}

export function marquees(): Picture[] {
  return slotThemes.map(marquee);
}
