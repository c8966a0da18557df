import { floatsOf } from "#maths/fairness";
import { currentFishing, type FishingId } from "#maths/games/fishing/fishing";
import { FISH_CELL, waterPalettes } from "#player/games/fishing/waters.ts";
import { type Fill, type Picture, stops } from "../canvas.ts";
import { filtered, prop } from "../icons.ts";
import { species } from "./species.ts";

const [WIDTH, HEIGHT] = [390, 560];

/** Noto names: what grows at the sides, and two things that lie on the bed. */
const BEDS: Record<FishingId, [string, string, string]> = {
  "coral-cannon": ["coral", "spiral-shell", "oyster"],
  "abyss-hunter": ["rock", "anchor", "amphora"],
  "golden-koi": ["lotus", "rock", "coin"],
};

/** One row of cells, from the smallest fish up. */
function fishSheet(gameId: FishingId): Picture {
  const { width, height } = FISH_CELL;
  const cells = Object.keys(currentFishing(gameId).maths.fish).map(
    (kind, index) => `<g transform="translate(${index * width})">${species[kind]}</g>`,
  );
  const path = `art/fishing/${gameId}-fish.webp`;
  return { path, width: cells.length * width, height, body: cells.join("") };
}

function weeds(seed: string, count: number, tallest: number, colour: string): string {
  const random = floatsOf({ serverSeed: "art", clientSeed: seed, nonce: count });
  const blades = Array.from({ length: count }, (_, index) => {
    const x = ((index + random()) * WIDTH) / count;
    const height = tallest * (0.2 + Math.abs(x / WIDTH - 0.5) * 1.6) * (0.5 + random() / 2);
    const sway = (random() - 0.5) * 70;
    return `M${x} ${HEIGHT}c${sway} ${-height / 3} ${-sway} ${-height / 1.5} ${sway / 2} ${-height}c${14 - sway * 1.5} ${height / 3} ${14 + sway / 2} ${height / 1.5} ${12 - sway / 2} ${height}Z`;
  });
  return `<path d="${blades.join("")}" fill="${colour}"/>`;
}

function water(gameId: FishingId): Picture {
  const [light, middle, dark] = waterPalettes[gameId];
  const [growth, left, right] = BEDS[gameId];
  const shafts = [20, 95, 150, 235, 310].map(
    (x, index) => `<path d="M${x} -20h${22 + (index % 3) * 14}l${x / 3 + 10} 460h-70Z"/>`,
  );
  const body = `
    <linearGradient id="water" x2="0" y2="1">${stops([light, middle, middle, dark])}</linearGradient>
    <linearGradient id="shaft" x2="0" y2="1">${stops(["#ffffff55", "#ffffff00"])}</linearGradient>
    <rect width="${WIDTH}" height="${HEIGHT}" fill="url(#water)"/>
    <rect width="${WIDTH}" height="${HEIGHT}" fill="${dark}" opacity=".3"/>
    ${filtered("soft", `<g fill="url(#shaft)">${shafts.join("")}</g>`)}
    ${filtered("soft", `<path d="M-9 380Q40 330 84 420T190 470 300 410 399 340V570H-9Z" fill="${dark}" opacity=".35"/>${weeds(gameId, 16, 330, `${dark}77`)}`)}
    <path d="M0 500Q70 470 150 515T390 490V560H0Z" fill="${dark}" opacity=".8"/>
    ${weeds(gameId, 22, 190, `${light}44`)}
    <g opacity=".85">${prop(growth, [36, 505, 104], -6)}${prop(growth, [356, 512, 88], 8)}${prop(left, [104, 538, 42], -14)}${prop(right, [290, 540, 40], 10)}</g>`;
  return {
    path: `art/fishing/${gameId}-water.webp`,
    width: WIDTH,
    height: HEIGHT,
    scale: 1.5,
    body,
  };
}

/** Points up, and turns about the centre of its box of 160. */
export function cannon(barrels: number, jewel: Fill): string {
  const width = 34 - barrels * 5;
  const tubes = Array.from({ length: barrels }, (_, index) => {
    const x = 80 + (index - barrels / 2) * (width + 1);
    const top = barrels === 3 && index !== 1 ? 18 : 8;
    return `<rect x="${x + 2}" y="${top}" width="${width - 4}" height="70" rx="4" fill="url(#${jewel})"/>
      <rect x="${x}" y="${top}" width="${width}" height="11" rx="4" fill="url(#gold)"/>
      <rect x="${x}" y="${top + 24}" width="${width}" height="5" rx="2" fill="url(#gold)"/>`;
  });
  const mount = '<path d="M40 92C40 44 120 44 120 92L132 116Q80 136 28 116Z" fill="url(#gold)"/>';
  const hub = `<circle cx="80" cy="88" r="23" fill="#1c0a12"/><circle cx="80" cy="88" r="18" fill="url(#${jewel})"/>`;
  return [tubes.join(""), mount, hub].map((part) => filtered("bevel", part)).join("");
}

function cannons(): Picture {
  const jewels: Fill[] = ["sapphire", "emerald", "ruby"];
  const cells = jewels.map(
    (jewel, level) => `<g transform="translate(${level * 160})">${cannon(level + 1, jewel)}</g>`,
  );
  return {
    path: "art/fishing/cannons.webp",
    width: 480,
    height: 160,
    scale: 1.5,
    body: cells.join(""),
  };
}

export function fishingPictures(): Picture[] {
  const gameIds = Object.keys(BEDS) as FishingId[];
  return [...gameIds.map(fishSheet), ...gameIds.map(water), cannons()];
}
