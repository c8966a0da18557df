import type { Cover } from "../cover.ts";
import { emblem, filtered, placed } from "../icons.ts";
import { lettering } from "../lettering.ts";
import { chip, coin, type Palette } from "../shapes.ts";

const SUNSET: Palette = ["#ffb347", "#c2261d", "#24050c"];
const LAGOON: Palette = ["#5fe6ff", "#0b62a8", "#04122b"];

/** A sun of eight threefold rays, as on the flag. */
function sun(): string {
  const ray = '<path d="M0-34-8-84 0-98 8-84ZM-7-34-22-76-13-82ZM7-34 22-76 13-82Z"/>';
  const rays = Array.from(
    { length: 8 },
    (_, index) => `<g transform="rotate(${index * 45})">${ray}</g>`,
  );
  const shape = `<g transform="translate(108 108)" fill="url(#gold)">${rays.join("")}<circle r="44"/></g>`;
  return filtered("bevel", shape);
}

/** A meld, held in a fan. Each card is a rank and a suit. */
function fan(cards: [rank: string, suit: "spades" | "hearts" | "clubs" | "diamonds"][]): string[] {
  return cards.map(([rank, suit], index) => {
    const isRed = suit === "hearts" || suit === "diamonds";
    const corner = { font: "titan", x: 29, baseline: 24, size: 22, widest: 20 } as const;
    const face = `
      <rect x="15" width="70" height="100" rx="7" fill="#fffaf0" stroke="url(#gold)" stroke-width="2"/>
      ${lettering(rank, { ...corner, fill: isRed ? "ruby" : "ice" })}
      ${emblem(suit, [50, 60, 50], isRed ? "url(#ruby)" : "#1b1230")}`;
    const step = index - (cards.length - 1) / 2;
    return filtered(
      "shadow",
      placed(face, [108 + step * 36, 122 + step * step * 8, 108], 100, step * 17),
    );
  });
}

export default [
  {
    gameId: "tongits",
    palette: SUNSET,
    title: ["", "Tongits"],
    scene: [
      sun(),
      ...fan([
        ["A", "diamonds"],
        ["A", "spades"],
        ["A", "hearts"],
      ]),
      coin([34, 192, 46], -18),
      coin([184, 196, 42], 16),
      chip([108, 196, 58], "#1d4fd0"),
    ],
  },
  {
    gameId: "tongits-practice",
    palette: LAGOON,
    title: ["Tongits", "Practice"],
    scene: [
      sun(),
      ...fan([
        ["5", "hearts"],
        ["6", "hearts"],
        ["7", "hearts"],
      ]),
    ],
  },
] satisfies Cover[];
