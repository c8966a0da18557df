import { SCATTER, symbolsOf, WILD } from "#maths/games/slots/slot-maths";
import { currentMaths } from "#maths/games/slots/versions";
import type { Fill, Picture } from "./canvas.ts";
import { filtered, goldEmblem, prop } from "./icons.ts";
import { lettering } from "./lettering.ts";
import { seven } from "./shapes.ts";
import { type SlotArt, slotArt } from "./slot-art.ts";

const CELL = 128;
const ROYALS: Record<string, Fill> = { A: "ruby", K: "sapphire", Q: "amethyst", J: "emerald" };
/** Each has its own outline too, for players who cannot tell the colours apart. */
const GEMS: Record<string, [fill: Fill, corners: number, turn: number]> = {
  r: ["ruby", 6, 0],
  s: ["sapphire", 4, 0],
  e: ["emerald", 8, 0.5],
  a: ["amethyst", 3, 0],
};

function wild({ hero, palette, font }: SlotArt): string {
  return [
    `<rect x="6" y="6" width="116" height="116" rx="18" fill="${palette[1]}" stroke="url(#gold)" stroke-width="5"/>`,
    hero === "sevens" ? seven([64, 52, 100]) : goldEmblem(hero, [64, 54, 88]),
    lettering("WILD", { font, x: 64, baseline: 114, size: 36, widest: 104, fill: "ice" }),
  ].join("");
}

function scatter({ gameId, scatter: picture, palette, font }: SlotArt): string {
  if (!picture) throw new Error(`${gameId} has free spins, so it needs a scatter picture`);
  return [
    filtered("soft", `<circle cx="64" cy="58" r="52" fill="${palette[0]}" opacity=".35"/>`),
    '<circle cx="64" cy="58" r="52" fill="none" stroke="url(#gold)" stroke-width="4"/>',
    prop(picture, [64, 54, 80]),
    lettering("FREE", { font, x: 64, baseline: 116, size: 36, widest: 104 }),
  ].join("");
}

function bar({ palette }: SlotArt): string {
  const plate = `<rect x="8" y="34" width="112" height="60" rx="12" fill="${palette[1]}" stroke="url(#gold)" stroke-width="5"/>`;
  const word = { font: "titan", x: 64, baseline: 79, size: 44, widest: 92, fill: "ice" } as const;
  return filtered("shadow", plate) + lettering("BAR", word);
}

function gem([fill, corners, turn]: [Fill, number, number]): string {
  const [radius, centre] = corners === 3 ? [58, 76] : [corners === 4 ? 52 : 47, 64];
  const corner = (index: number, share: number): string => {
    const angle = ((index + turn) * 2 * Math.PI) / corners;
    return `${64 + Math.sin(angle) * radius * share},${centre - Math.cos(angle) * radius * share}`;
  };
  const ring = (share: number): string =>
    Array.from({ length: corners }, (_, index) => corner(index, share)).join(" ");
  const facets = Array.from({ length: corners }, (_, index) => {
    const light = Math.cos(((index + turn + 0.5) * 2 * Math.PI) / corners + 0.8);
    const points = [
      corner(index, 1),
      corner(index + 1, 1),
      corner(index + 1, 0.55),
      corner(index, 0.55),
    ];
    return `<polygon points="${points.join(" ")}" fill="${light > 0 ? "#fff" : "#000"}" opacity="${Math.abs(light) * 0.4}"/>`;
  });
  const stone = `<polygon points="${ring(1)}" fill="url(#${fill})" stroke="#1c0a12" stroke-width="3" stroke-linejoin="round"/>`;
  const table = `<polygon points="${ring(0.55)}" fill="url(#${fill})" stroke="#fff" stroke-opacity=".6" stroke-width="1.5"/>`;
  return filtered("shadow", stone) + facets.join("") + table;
}

function drawSymbol(art: SlotArt, symbol: string): string {
  if (symbol === WILD) return wild(art);
  if (symbol === SCATTER) return scatter(art);
  if (symbol === "7") return seven([64, 62, 124]);
  if (symbol === "B") return bar(art);
  if (GEMS[symbol]) return gem(GEMS[symbol]);
  const picture = art.pictures[Number(symbol) - 1];
  if (picture) return prop(picture, [64, 62, 102]);
  const font = art.font === "lilita" ? "lilita" : "titan";
  return lettering(symbol, {
    font,
    x: 64,
    baseline: 97,
    size: 98,
    widest: 96,
    fill: ROYALS[symbol],
  });
}

/** One row of cells, in the order of `symbolsOf`. */
function symbolSheet(art: SlotArt): Picture {
  const { maths } = currentMaths(art.gameId);
  const cells = symbolsOf(maths).map(
    (symbol, index) => `<g transform="translate(${index * CELL})">${drawSymbol(art, symbol)}</g>`,
  );
  return {
    path: `art/symbols/${art.gameId}.webp`,
    width: cells.length * CELL,
    height: CELL,
    // Three reels are drawn larger than five.
    scale: maths.mechanic === "classic" ? 1.3 : 1,
    body: cells.join(""),
  };
}

export function symbolSheets(): Picture[] {
  return slotArt.map(symbolSheet);
}
