import type { Fill, Picture } from "./canvas.ts";
import { filtered, goldEmblem, prop } from "./icons.ts";
import { lettering } from "./lettering.ts";
import { seven } from "./shapes.ts";
import { slotThemes, type Theme } from "./themes.ts";

const CELL = 128;
const ROYALS: Record<string, Fill> = { A: "ruby", K: "sapphire", Q: "amethyst", J: "emerald" };

function wild({ hero, palette, font }: Theme): string {
  return [
    `<rect x="6" y="6" width="116" height="116" rx="18" fill="${palette[1]}" stroke="url(#gold)" stroke-width="5"/>`,
    hero === "sevens" ? seven([64, 52, 100]) : goldEmblem(hero, [64, 54, 88]),
    lettering("WILD", { font, x: 64, baseline: 114, size: 36, widest: 104, fill: "ice" }),
  ].join("");
}

function scatter({ props, palette, font }: Theme): string {
  return [
    filtered("soft", `<circle cx="64" cy="58" r="52" fill="${palette[0]}" opacity=".35"/>`),
    '<circle cx="64" cy="58" r="52" fill="none" stroke="url(#gold)" stroke-width="4"/>',
    prop(props[0], [64, 54, 80]),
    lettering("FREE", { font, x: 64, baseline: 116, size: 36, widest: 104 }),
  ].join("");
}

/** One row of ten cells, in the order of the engine's symbols. */
function symbolSheet(theme: Theme): Picture {
  const letter = { font: "titan", x: 64, baseline: 97, size: 98, widest: 96 } as const;
  const cells = [
    wild(theme),
    scatter(theme),
    ...theme.props.slice(1).map((name) => prop(name, [64, 62, 102])),
    ...Object.entries(ROYALS).map(([royal, fill]) => lettering(royal, { ...letter, fill })),
  ];
  const body = cells
    .map((cell, index) => `<g transform="translate(${index * CELL})">${cell}</g>`)
    .join("");
  return {
    path: `art/symbols/${theme.gameId}.webp`,
    width: cells.length * CELL,
    height: CELL,
    body,
  };
}

export function symbolSheets(): Picture[] {
  return slotThemes.map(symbolSheet);
}
