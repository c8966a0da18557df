import { type Picture, stops } from "./canvas.ts";
import { filtered, goldEmblem, prop } from "./icons.ts";
import { type FontName, lettering } from "./lettering.ts";
import { backdrop, coin, medallion, type Palette, sparkle } from "./shapes.ts";

const WIDTH = 216;
const HEIGHT = 288;

/** A game's cover, as data. Each file in `covers/` exports a list of them as its default. */
export interface Cover {
  gameId: string;
  palette: Palette;
  /** The game's name as the catalogue has it, on two lines. A one-word name leaves the first empty. */
  title?: [string, string];
  font?: FontName;
  /** A game-icons name, set in gold on a medallion. */
  hero?: string;
  /** Noto names, for the lower left and the lower right. */
  props?: [string, string];
  /** Further SVG from shapes.ts and icons.ts, drawn over the hero. The picture is 216 by 288. */
  scene?: string[];
}

export function drawCover(cover: Cover): Picture {
  const { gameId, palette, title, font = "titan", hero, props, scene = [] } = cover;
  const dark = palette[2];
  const body = [
    backdrop(WIDTH, HEIGHT, [108, 104, 220], palette),
    props ? filtered("soft", coin([16, 20, 36], -30) + coin([208, 122, 24], 40)) : "",
    hero ? medallion([108, 108, 168], palette) + goldEmblem(hero, [108, 106, 134]) : "",
    ...scene,
    props ? prop(props[0], [34, 168, 58], -12) + prop(props[1], [184, 170, 52], 12) : "",
    sparkle([42, 52, 22]) + sparkle([184, 88, 14]),
    `<linearGradient id="fade" x2="0" y2="1">${stops([`${dark}00`, `${dark}bb`, dark])}</linearGradient>`,
    `<rect y="186" width="${WIDTH}" height="102" fill="url(#fade)"/>`,
    title ? drawTitle(title, font) : "",
  ].join("");
  return { path: `art/covers/${gameId}.webp`, width: WIDTH, height: HEIGHT, body };
}

function drawTitle([first, second]: [string, string], font: FontName): string {
  const line = { font, x: WIDTH / 2, widest: 190 };
  return (
    lettering(first.toUpperCase(), { ...line, baseline: 226, size: 32, fill: "ice" }) +
    lettering(second.toUpperCase(), { ...line, baseline: 268, size: 45 })
  );
}
