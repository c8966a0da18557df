import type { Cover } from "../cover.ts";
import { filtered, goldEmblem, placed, type Spot } from "../icons.ts";
import { lettering } from "../lettering.ts";
import { card, chip, coin, die, medallion, type Palette } from "../shapes.ts";

const GREEN: Palette = ["#3ddc97", "#0c7a4d", "#03261a"];
const WINE: Palette = ["#ff7a8a", "#8f1236", "#2a0410"];
const EMBER: Palette = ["#ffb347", "#c2410c", "#330c02"];
const TEAL: Palette = ["#5eead4", "#0e7490", "#04222e"];
const PINK: Palette = ["#ff9ad5", "#b5177e", "#33052a"];
const INDIGO: Palette = ["#a5a0ff", "#4326b8", "#120838"];
const BALL_COLOURS = ["#1d6fe0", "#d61f3c", "#7c3aed", "#12904f", "#e07b00"];

function wheel(spot: Spot): string {
  const ring = `r="33" fill="none" stroke-width="15"`;
  const face = `<g transform="translate(50 50)">
    <circle r="49" fill="url(#gold)"/><circle r="46" fill="#4a1e0c"/><circle r="41.5" fill="url(#gold)"/>
    <circle ${ring} stroke="#15101c"/>
    <circle ${ring} stroke="#d61f3c" stroke-dasharray="8.64 8.64"/>
    <circle ${ring} stroke="#12904f" stroke-dasharray="8.64 300"/>
    <circle r="25" fill="#6b2f12" stroke="url(#gold)" stroke-width="1.5"/>
    <path d="M-17 0H17M0-17V17" stroke="#f5c451" stroke-width="3.5" stroke-linecap="round"/>
    <circle r="7" fill="url(#gold)"/><circle cx="21" cy="-25" r="4.5" fill="#fff"/></g>`;
  return filtered("shadow", placed(face, spot, 100, 20));
}

function ball(number: number, spot: Spot, turn: number): string {
  const digits = { font: "titan", x: 50, baseline: 63, size: 38, widest: 46 } as const;
  const face = `<circle cx="50" cy="50" r="48" fill="${BALL_COLOURS[Math.floor((number - 1) / 15)]}"/>
    <path d="M6 68A48 48 0 0 0 96 38 52 52 0 0 1 6 68" opacity=".3"/>
    <circle cx="50" cy="50" r="31" fill="#fff"/><circle cx="50" cy="50" r="36" fill="none" stroke="#fff" stroke-width="2"/>
    <ellipse cx="28" cy="17" rx="13" ry="5" fill="#fff" opacity=".55" transform="rotate(-32 28 17)"/>
    ${lettering(String(number), { ...digits, fill: "ruby" })}`;
  return filtered("shadow", placed(face, spot, 100, turn));
}

function bingoCover(name: string, palette: Palette, [left, right, front]: number[]): Cover {
  const scene = [
    medallion([108, 108, 168], palette),
    ball(left ?? 1, [62, 78, 78], -18),
    ball(right ?? 1, [154, 82, 74], 16),
    ball(front ?? 1, [108, 130, 104], -6),
    coin([30, 172, 40], -20),
    coin([188, 176, 36], 20),
  ];
  const gameId = `${name.toLowerCase()}-bingo`;
  return { gameId, palette, font: "lilita", title: [name, "Bingo"], scene };
}

const chips = [chip([36, 174, 56], "#c4102e", -14), chip([182, 178, 50], "#1d4fd0", 14)];

export default [
  {
    gameId: "baccarat",
    palette: GREEN,
    font: "cinzel",
    title: ["Velvet", "Baccarat"],
    scene: [
      medallion([108, 108, 168], GREEN),
      card("hearts", [80, 108, 124], -16),
      card("spades", [134, 106, 128], 12),
      ...chips,
    ],
  },
  {
    gameId: "roulette",
    palette: WINE,
    font: "cinzel",
    title: ["Royal", "Roulette"],
    scene: [wheel([108, 106, 176]), ...chips],
  },
  {
    gameId: "sic-bo",
    palette: EMBER,
    title: ["Lantern", "Sic Bo"],
    props: ["red-paper-lantern", "red-envelope"],
    scene: [
      medallion([108, 108, 168], EMBER),
      die(5, [108, 70, 62], 8),
      die(3, [74, 128, 64], -18),
      die(5, [144, 130, 64], 20),
    ],
  },
  {
    gameId: "dragon-tiger",
    palette: WINE,
    font: "cinzel",
    title: ["Dragon", "Tiger"],
    scene: [
      medallion([70, 76, 116], WINE),
      goldEmblem("dragon-head", [70, 76, 90]),
      medallion([148, 136, 116], INDIGO),
      goldEmblem("tiger-head", [148, 136, 88]),
      chip([36, 174, 56], "#c4102e", -14),
    ],
  },
  bingoCover("Rush", TEAL, [7, 52, 30]),
  bingoCover("Fiesta", PINK, [48, 12, 68]),
  bingoCover("Grand", INDIGO, [21, 63, 45]),
] satisfies Cover[];
