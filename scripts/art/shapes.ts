import { floatsOf } from "#maths/fairness";
import { stops } from "./canvas.ts";
import { emblem, filtered, placed, type Spot } from "./icons.ts";
import { lettering } from "./lettering.ts";

export type Palette = readonly [light: string, middle: string, dark: string];

/** A radial glow with rays and dots. The dots follow from the colours, so every run draws the same. */
export function backdrop(
  width: number,
  height: number,
  [x, y, reach]: Spot,
  palette: Palette,
): string {
  const random = floatsOf({ serverSeed: "art", clientSeed: palette.join(), nonce: 0 });
  const rays = Array.from({ length: 20 }, (_, index) => {
    const turn = `translate(${x} ${y}) rotate(${index * 18 + 4})`;
    return `<path d="M0 0L${reach} ${-reach / 16}V${reach / 16}Z" transform="${turn}"/>`;
  });
  const dots = Array.from({ length: 30 }, () => {
    const centre = `cx="${random() * width}" cy="${random() * height}"`;
    return `<circle ${centre} r="${1 + random() * 3.5}" fill-opacity="${0.15 + random() * 0.5}"/>`;
  });
  const circle = `gradientUnits="userSpaceOnUse" cx="${x}" cy="${y}" r="${reach}"`;
  return `
    <radialGradient id="sky" ${circle}>${stops(palette)}</radialGradient>
    <radialGradient id="ray" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="${reach}">${stops(["#ffffff66", "#ffffff00"])}</radialGradient>
    <rect width="${width}" height="${height}" fill="url(#sky)"/>
    <g filter="url(#soft)"><g fill="url(#ray)">${rays.join("")}</g><g fill="#ffe9b8">${dots.join("")}</g></g>`;
}

export function medallion(
  [x, y, size]: Spot,
  [light, middle, dark]: Palette,
  { glow = true } = {},
): string {
  const ring = (share: number): string => `<circle cx="${x}" cy="${y}" r="${(size / 2) * share}"`;
  const dots = `stroke-width="${size / 70}" stroke-linecap="round" stroke-dasharray="0 ${(size * 0.89 * Math.PI) / 48}"`;
  return `
    <radialGradient id="disc">${stops([middle, dark])}</radialGradient>
    ${glow ? filtered("glow", `${ring(1.04)} fill="${light}"/>`) : ""}
    ${ring(1)} fill="url(#disc)"/>${ring(1)} fill="#000" opacity=".3"/>
    ${filtered("bevel", `${ring(1)} fill="none" stroke="url(#gold)" stroke-width="${size / 28}"/>`)}
    ${ring(0.89)} fill="none" stroke="#ffdf7a" ${dots}/>`;
}

export function coin(spot: Spot, turn = 0): string {
  const face = `<g transform="translate(50 50) scale(1 .82)">
    <circle cy="10" r="48" fill="#96590a"/><circle r="48" fill="url(#gold)"/>
    <circle r="36" fill="#e3a021" stroke="#a5660c" stroke-width="4"/>
    <path d="M0-26 7-9 25-8 11 4 16 22 0 12-16 22-11 4-25-8-7-9Z" fill="#fff0b3"/></g>`;
  return filtered("shadow", placed(face, spot, 100, turn));
}

export function chip(spot: Spot, colour: string, turn = 0): string {
  const face = `<g transform="translate(50 50) scale(1 .75)">
    <circle cy="12" r="48" fill="${colour}"/><circle cy="12" r="48" opacity=".45"/><circle r="48" fill="${colour}"/>
    <circle r="41" fill="none" stroke="#fff" stroke-width="13" stroke-dasharray="14 18.2"/>
    <circle r="27" fill="none" stroke="#ffdf7a" stroke-width="3"/></g>`;
  return filtered("shadow", placed(face, spot, 100, turn));
}

export function sparkle(spot: Spot): string {
  return placed(
    '<path d="M50 0Q55 45 100 50 55 55 50 100 45 55 0 50 45 45 50 0" fill="#fff"/>',
    spot,
    100,
  );
}

export function card(suit: "spades" | "hearts", spot: Spot, turn: number): string {
  const face = `
    <rect x="15" width="70" height="100" rx="7" fill="#171020" stroke="url(#gold)" stroke-width="2"/>
    ${lettering("A", { font: "cinzel", x: 26, baseline: 17, size: 14, widest: 20 })}
    ${emblem(suit, [50, 54, 46], suit === "hearts" ? "url(#ruby)" : "url(#gold)")}`;
  return filtered("shadow", placed(face, spot, 100, turn));
}

const PIPS = {
  3: [
    [27, 27],
    [50, 50],
    [73, 73],
  ],
  5: [
    [27, 27],
    [73, 27],
    [50, 50],
    [27, 73],
    [73, 73],
  ],
};

export function die(value: keyof typeof PIPS, spot: Spot, turn: number): string {
  const [fill, side, ink] =
    value === 5 ? ["ruby", "#7d0a1e", "#fff"] : ["ice", "#5c7ba8", "#2a1250"];
  const pips = PIPS[value].map(([x, y]) => `<circle cx="${x}" cy="${y}" r="9.5" fill="${ink}"/>`);
  const face = `<rect x="5" y="9" width="100" height="100" rx="22" fill="${side}"/>
    <rect width="100" height="100" rx="20" fill="url(#${fill})"/>${pips.join("")}`;
  return filtered("bevel", placed(face, spot, 100, turn));
}

export function seven([x, y, size]: Spot): string {
  const style = { x, baseline: y + size * 0.36, size, widest: size };
  return lettering("7", { ...style, font: "titan", fill: "ruby", rim: "#ffdf7a" });
}

export function sevens([x, y, size]: Spot): string {
  const sides = [-1, 1].map((side) =>
    seven([x + side * size * 0.42, y + size * 0.06, size * 0.72]),
  );
  return sides.join("") + seven([x, y, size]);
}
