import { type Picture, stops } from "./canvas.ts";
import { filtered, goldEmblem, prop, type Spot } from "./icons.ts";
import { type FontName, lettering } from "./lettering.ts";
import { backdrop, chip, coin, die, medallion, type Palette, sevens, sparkle } from "./shapes.ts";
import { BLUE, slotThemes, type Theme, VIOLET } from "./themes.ts";

const WIDTH = 216;
const HEIGHT = 288;
const CENTRE: Spot = [108, 108, 168];

function cover(name: string, palette: Palette, scene: string[], words = ""): Picture {
  const dark = palette[2];
  const body = `
    ${backdrop(WIDTH, HEIGHT, [108, 104, 220], palette)}${scene.join("")}
    ${sparkle([42, 52, 22])}${sparkle([184, 88, 14])}
    <linearGradient id="fade" x2="0" y2="1">${stops([`${dark}00`, `${dark}bb`, dark])}</linearGradient>
    <rect y="186" width="${WIDTH}" height="102" fill="url(#fade)"/>${words}`;
  return { path: `art/covers/${name}.webp`, width: WIDTH, height: HEIGHT, body };
}

function title(words: string, font: FontName): string {
  const [first = "", second = ""] = words.toUpperCase().split("-");
  const line = { font, x: WIDTH / 2, widest: 190 };
  return (
    lettering(first, { ...line, baseline: 226, size: 32, fill: "ice" }) +
    lettering(second, { ...line, baseline: 268, size: 45 })
  );
}

function slotCover({ gameId, palette, font, hero, props }: Theme): Picture {
  const centrepiece =
    hero === "sevens"
      ? sevens([108, 104, 150])
      : medallion(CENTRE, palette) + goldEmblem(hero, [108, 106, 134]);
  const scene = [
    filtered("soft", coin([16, 20, 36], -30) + coin([208, 122, 24], 40)),
    centrepiece,
    prop(props[1], [34, 168, 58], -12),
    prop(props[2], [184, 170, 52], 12),
  ];
  return cover(gameId, palette, scene, title(gameId, font));
}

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

export function covers(): Picture[] {
  const dice = [
    medallion(CENTRE, BLUE),
    die(3, [142, 124, 74], 18),
    die(5, [80, 94, 88], -16),
    chip([32, 176, 54], "#c4102e", -14),
    coin([188, 178, 40], 20),
  ];
  const fallback = [medallion([108, 132, 168], VIOLET), goldEmblem("spades", [108, 130, 110])];
  return [
    ...slotThemes.map(slotCover),
    ...slotThemes.map(marquee),
    cover("dice", BLUE, dice, title("classic-dice", "titan")),
    cover("default", VIOLET, fallback),
  ];
}
