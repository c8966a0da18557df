import type { Cover } from "../cover.ts";
import { lettering } from "../lettering.ts";
import { medallion, type Palette } from "../shapes.ts";

const lotteries: { kind: string; name: string; palettes: Palette[]; balls: string[] }[] = [
  {
    kind: "five",
    name: "Five Digits",
    balls: ["0", "7", "5"],
    palettes: [
      ["#ff8ad8", "#b0127c", "#2a0420"],
      ["#b592ff", "#5a1fd0", "#14062f"],
      ["#7fb8ff", "#1746c9", "#050f33"],
    ],
  },
  {
    kind: "vietnam",
    name: "Lotus",
    balls: ["68", "39", "27"],
    palettes: [
      ["#ff9a6b", "#c8201a", "#2d0503"],
      ["#ffc45e", "#c4620a", "#2b1202"],
      ["#ff7f98", "#8f0c35", "#21020c"],
    ],
  },
  {
    kind: "thai",
    name: "Siam Six",
    balls: ["9", "3", "6"],
    palettes: [
      ["#6ff0c8", "#0b8f6c", "#02241b"],
      ["#74e0ff", "#0a72a8", "#021c2b"],
      ["#b6ee6a", "#3d8512", "#0c2102"],
    ],
  },
];

const tempos = [
  ["1m", "1 Min"],
  ["5m", "5 Min"],
  ["daily", "Daily"],
] as const;

function ball(text: string, [x, y, radius]: [number, number, number], colour: string): string {
  const id = `ball${x}`;
  const size = radius * (text.length > 1 ? 0.78 : 1);
  return [
    `<radialGradient id="${id}" cx=".35" cy=".28" r=".8"><stop stop-color="#fff"/><stop offset=".3" stop-color="${colour}"/><stop offset="1" stop-color="#1a0a05"/></radialGradient>`,
    `<circle cx="${x}" cy="${y}" r="${radius}" fill="url(#${id})"/>`,
    `<circle cx="${x}" cy="${y}" r="${radius * 0.62}" fill="#1c1030" stroke="#ffe9a3" stroke-width="2"/>`,
    lettering(text, { font: "titan", x, baseline: y + size * 0.35, size, widest: radius }),
  ].join("");
}

export default lotteries.flatMap(
  ({ kind, name, palettes, balls: [left = "", right = "", front = ""] }) =>
    palettes.map((palette, index): Cover => {
      const [suffix, tempo] = tempos[index] ?? tempos[0];
      return {
        gameId: `${kind}-${suffix}`,
        palette,
        title: [kind === "vietnam" ? `${name} 27` : name, tempo],
        scene: [
          medallion([108, 108, 168], palette),
          ball(left, [62, 74, 34], "#3aa0ff"),
          ball(right, [158, 80, 31], "#ff4d6a"),
          ball(front, [108, 128, 52], "#f5c451"),
        ],
      };
    }),
);
