import { numbersBelow } from "#maths/games/counting";
import type { Cover } from "../cover.ts";
import { filtered, goldEmblem, placed, prop, type Spot } from "../icons.ts";
import { lettering } from "../lettering.ts";
import { BLUE, CRIMSON, GREEN, VIOLET } from "../palettes.ts";
import { card, chip, coin, medallion, type Palette } from "../shapes.ts";

const FAIRGROUND: Palette = ["#ffb347", "#b02a78", "#22061c"];
const TEAL: Palette = ["#5ff0e0", "#0a5f78", "#03161a"];
const RING: Spot = [108, 108, 168];
const CLIMB = '<path d="M-6 206Q86 200 120 100L104 94Q76 178-6 200Z" fill="url(#gold)"/>';

function ball(text: string, [x, y, size]: Spot, fill: string): string {
  const figure = { font: "titan", x, baseline: y + size * 0.15, size: size * 0.42 } as const;
  return (
    filtered("bevel", `<circle cx="${x}" cy="${y}" r="${size / 2}" fill="url(#${fill})"/>`) +
    `<circle cx="${x}" cy="${y}" r="${size * 0.33}" fill="#2a0714"/>` +
    lettering(text, { ...figure, widest: size * 0.54, fill: "ice" })
  );
}

function cube([top, left, right]: [string, string, string], spot: Spot, turn: number): string {
  const faces = `<g stroke="#fff3dc" stroke-width="4" stroke-linejoin="round">
    <path d="M50 2 94 25 50 48 6 25Z" fill="${top}"/><path d="M6 25 50 48V98L6 75Z" fill="${left}"/>
    <path d="M94 25 50 48V98L94 75Z" fill="${right}"/></g>`;
  return filtered("shadow", placed(faces, spot, 100, turn));
}

function pegs(): string {
  const circles = numbersBelow(5).flatMap((row) =>
    numbersBelow(row + 1).map(
      (peg) =>
        `<circle cx="${108 + (peg - row / 2) * 27}" cy="${52 + row * 23}" r="7" fill="url(#gold)"/>`,
    ),
  );
  const pink = '<circle cx="134" cy="66" r="17" fill="url(#ruby)"/>';
  return filtered("bevel", circles.join("") + pink);
}

function scratchTicket(spot: Spot, turn: number): string {
  const cells = numbersBelow(9).map((cell) => {
    const [x, y] = [23 + (cell % 3) * 27, 23 + Math.floor(cell / 3) * 27];
    const isScratched = cell % 4 === 0;
    const patch = `<rect x="${x - 12}" y="${y - 12}" width="24" height="24" rx="5" fill="${isScratched ? "#fff8e6" : "#aab0c2"}"/>`;
    return isScratched ? patch + prop("four-leaf-clover", [x, y, 21]) : patch;
  });
  const ticket = `<rect x="2" y="2" width="96" height="96" rx="10" fill="#c4102e" stroke="url(#gold)" stroke-width="4"/>`;
  return filtered("shadow", placed(ticket + cells.join(""), spot, 100, turn));
}

export default [
  {
    gameId: "limbo",
    palette: VIOLET,
    title: ["", "Limbo"],
    scene: [medallion(RING, VIOLET), prop("rocket", [108, 106, 132])],
    props: ["ringed-planet", "glowing-star"],
  },
  {
    gameId: "crash",
    palette: FAIRGROUND,
    title: ["", "Crash"],
    scene: [
      filtered("glow", CLIMB),
      CLIMB,
      prop("small-airplane", [138, 74, 128], -12),
      coin([40, 92, 38], -20),
      coin([180, 172, 48], 20),
    ],
  },
  {
    gameId: "keno",
    palette: CRIMSON,
    title: ["", "Keno"],
    scene: [
      medallion(RING, CRIMSON),
      ball("21", [70, 134, 68], "ice"),
      ball("40", [150, 134, 68], "ruby"),
      ball("8", [108, 84, 90], "gold"),
    ],
    props: ["red-paper-lantern", "red-envelope"],
  },
  {
    gameId: "mines",
    palette: BLUE,
    title: ["", "Mines"],
    scene: [
      medallion(RING, BLUE),
      prop("bomb", [140, 88, 88]),
      prop("gem-stone", [88, 120, 104], -12),
    ],
    props: ["pick", "money-bag"],
  },
  {
    gameId: "plinko",
    palette: TEAL,
    font: "lilita",
    title: ["", "Plinko"],
    scene: [medallion(RING, TEAL), pegs(), coin([30, 178, 44], -20), coin([188, 178, 40], 20)],
  },
  {
    gameId: "colour-game",
    palette: FAIRGROUND,
    font: "lilita",
    title: ["Colour", "Game"],
    scene: [
      medallion(RING, FAIRGROUND),
      cube(["#ffd21f", "#d3182f", "#1b5fe0"], [108, 68, 80], 6),
      cube(["#ff8ac6", "#0b9c48", "#ffd21f"], [68, 134, 80], -12),
      cube(["#1b5fe0", "#f7f7fb", "#d3182f"], [150, 134, 80], 14),
    ],
  },
  {
    gameId: "lucky-scratch",
    palette: GREEN,
    title: ["Lucky", "Scratch"],
    scene: [medallion(RING, GREEN), scratchTicket([106, 106, 128], -10), coin([172, 160, 58], -30)],
  },
  {
    gameId: "jacks-or-better",
    palette: BLUE,
    font: "cinzel",
    title: ["Jacks or", "Better"],
    scene: [
      medallion(RING, BLUE),
      card("hearts", [76, 122, 112], -18),
      card("spades", [136, 120, 112], 14),
      goldEmblem("crown", [108, 42, 70]),
      chip([32, 180, 52], "#c4102e", -14),
    ],
  },
] satisfies Cover[];
