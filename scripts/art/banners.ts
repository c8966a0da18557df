import { type Picture, stops } from "./canvas.ts";
import { filtered, goldEmblem, prop, type Spot } from "./icons.ts";
import { lettering } from "./lettering.ts";
import { BLUE, CRIMSON, GREEN, VIOLET } from "./palettes.ts";
import {
  backdrop,
  card,
  chip,
  coin,
  die,
  medallion,
  type Palette,
  sevens,
  sparkle,
} from "./shapes.ts";

const WIDTH = 750;
const HEIGHT = 320;
const STAGE: Spot = [572, 158, 256];

function spoils(): string {
  return [
    filtered(
      "soft",
      coin([418, 36, 36], -25) + coin([724, 40, 42], 30) + coin([376, 286, 34], -30),
    ),
    chip([456, 264, 92], "#c4102e", -12),
    chip([690, 268, 86], "#1a52c6", 14),
    coin([540, 292, 54], 18),
    coin([606, 296, 48], -14),
    sparkle([492, 66, 36]),
    sparkle([668, 98, 22]),
  ].join("");
}

function cards(): string {
  return card("spades", [490, 156, 190], -20) + card("hearts", [654, 156, 190], 20);
}

function spotlights(): string {
  const beams = [
    [380, -32],
    [572, 0],
    [764, 32],
  ].map(
    ([x, turn]) =>
      `<path d="M-8 0H8L84 380H-84Z" transform="translate(${x} -20) rotate(${turn})"/>`,
  );
  return `<linearGradient id="beam" x2="0" y2="1">${stops(["#fff6dacc", "#fff6da00"])}</linearGradient>
    ${filtered("soft", `<g fill="url(#beam)">${beams.join("")}</g>`)}`;
}

/** The lower left corner stays clear for the page's own button. */
function banner(
  name: string,
  [first, second]: [string, string],
  palette: Palette,
  scene: string[],
): Picture {
  const line = { font: "cinzel", x: 34, widest: 350, align: "start" } as const;
  const body = [
    backdrop(WIDTH, HEIGHT, [572, 158, 520], palette),
    ...scene,
    spoils(),
    lettering(first, { ...line, baseline: 80, size: 44, fill: "ice" }),
    lettering(second, { ...line, baseline: second.length > 5 ? 160 : 192, size: 128 }),
  ].join("");
  return { path: `art/banners/${name}.webp`, width: WIDTH, height: HEIGHT, body };
}

function shareCard(): Picture {
  const scene = medallion(STAGE, VIOLET) + cards() + prop("crown", [572, 150, 200]) + spoils();
  const body = `${backdrop(600, 315, [300, 150, 380], VIOLET)}<g transform="translate(-272 -8)">${scene}</g>`;
  return { path: "art/share.jpg", width: 600, height: 315, scale: 2, body };
}

export function banners(): Picture[] {
  const live: [string, string] = ["LIVE STUDIO", "SANDBOX"];
  return [
    banner("slots", ["SPIN OUR OWN", "SLOTS"], VIOLET, [
      medallion(STAGE, VIOLET),
      sevens([572, 146, 226]),
    ]),
    banner("fair", ["PROVABLY", "FAIR"], GREEN, [
      cards(),
      medallion([572, 152, 224], GREEN),
      goldEmblem("scales", [572, 148, 160]),
    ]),
    banner("dice", ["DICE PAYS", "99%"], BLUE, [
      medallion(STAGE, BLUE),
      die(3, [634, 170, 116], 18),
      die(5, [524, 134, 138], -16),
    ]),
    banner("live-1", live, CRIMSON, [
      spotlights(),
      medallion([572, 158, 216], CRIMSON),
      goldEmblem("video-camera", [572, 154, 140]),
    ]),
    banner("live-2", live, VIOLET, [spotlights(), cards(), prop("crown", [572, 160, 180])]),
    shareCard(),
  ];
}
