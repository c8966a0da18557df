import type { FishingId, FishKind } from "#maths/games/fishing/fishing";
import { waterPalettes } from "#player/games/fishing/waters.ts";
import type { Cover } from "../cover.ts";
import { filtered, placed, type Spot } from "../icons.ts";
import type { FontName } from "../lettering.ts";
import { cannon } from "../sea/pictures.ts";
import { species } from "../sea/species.ts";
import { coin, medallion } from "../shapes.ts";

function swimmer(kind: FishKind, spot: Spot, turn: number): string {
  const centred = `<g transform="translate(0 60)">${species[kind]}</g>`;
  return filtered("shadow", placed(centred, spot, 320, turn));
}

function cover(gameId: FishingId, font: FontName, [star, second]: [FishKind, FishKind]): Cover {
  const palette = waterPalettes[gameId];
  const [first = "", last = ""] = gameId.split("-");
  const scene = [
    medallion([108, 108, 168], palette),
    swimmer(second, [44, 34, 76], 8),
    swimmer(star, [108, 104, 208], -16),
    placed(cannon(2, "ruby"), [34, 178, 84], 160, 40),
    coin([186, 172, 40], 20),
  ];
  return { gameId, palette, font, title: [first, last], scene };
}

export default [
  cover("coral-cannon", "lilita", ["shark", "clownfish"]),
  cover("abyss-hunter", "titan", ["anglerfish", "jellyfish"]),
  cover("golden-koi", "cinzel", ["goldenKoi", "koi"]),
];
