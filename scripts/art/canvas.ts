import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { Resvg } from "@resvg/resvg-js";
import sharp from "sharp";

export interface Picture {
  /** Under the site's public folder. The extension chooses the format. */
  path: string;
  width: number;
  height: number;
  body: string;
  /** Output pixels per drawing unit. */
  scale?: number;
}

const PUBLIC_FOLDER = new URL("../../src/web/public/", import.meta.url);

const FILLS = {
  gold: ["#fff8d6", "#ffdf7a", "#f2b632", "#c07a10", "#f0c04e"],
  ice: ["#ffffff", "#ffffff", "#d5ecff", "#9cc8f0"],
  ruby: ["#ffb0b0", "#ff4d5e", "#c4102e"],
  sapphire: ["#c2e8ff", "#4db2ff", "#1a62d6"],
  emerald: ["#ccffd9", "#45dd85", "#0f9450"],
  amethyst: ["#f3d4ff", "#c879ff", "#8a35e0"],
};

export type Fill = keyof typeof FILLS;

export function stops(colours: readonly string[]): string {
  const last = colours.length - 1;
  return colours
    .map((colour, index) => `<stop offset="${index / last}" stop-color="${colour}"/>`)
    .join("");
}

const GRADIENTS = Object.entries(FILLS)
  .map(([id, fill]) => `<linearGradient id="${id}" x2="0" y2="1">${stops(fill)}</linearGradient>`)
  .join("");

const REGION = 'x="-40%" y="-40%" width="180%" height="180%" color-interpolation-filters="sRGB"';
const LIGHT = '<feDistantLight azimuth="235" elevation="52"/>';
const FILTERS = `
  <filter id="soft" ${REGION}><feGaussianBlur stdDeviation="2.2"/></filter>
  <filter id="glow" ${REGION}><feGaussianBlur stdDeviation="12"/></filter>
  <filter id="shadow" ${REGION}><feDropShadow dy="3" stdDeviation="3" flood-opacity=".65"/></filter>
  <filter id="bevel" ${REGION}>
    <feGaussianBlur in="SourceAlpha" stdDeviation="1.5" result="height"/>
    <feDiffuseLighting in="height" surfaceScale="4" diffuseConstant="1.25" result="matte">${LIGHT}</feDiffuseLighting>
    <feSpecularLighting in="height" surfaceScale="5" specularConstant=".8" specularExponent="38" result="shine">${LIGHT}</feSpecularLighting>
    <feComposite in="SourceGraphic" in2="matte" operator="arithmetic" k1="1"/>
    <feComposite in2="shine" operator="arithmetic" k2="1" k3=".7"/>
    <feComposite in2="SourceAlpha" operator="in"/>
    <feDropShadow dy="3" stdDeviation="2.5" flood-opacity=".75"/>
  </filter>`;

/** resvg draws the picture, because sharp's own SVG renderer drops the bevel. */
export async function save({ path, width, height, body, scale = 1 }: Picture): Promise<void> {
  const file = fileURLToPath(new URL(path, PUBLIC_FOLDER));
  const root = `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 ${width} ${height}">`;
  const svg = `${root}<defs>${GRADIENTS}${FILTERS}</defs>${body}</svg>`;
  await mkdir(dirname(file), { recursive: true });
  if (path.endsWith(".svg")) return writeFile(file, svg);

  const outputWidth = Math.round(width * scale);
  const fitTo = { mode: "width", value: Math.round(outputWidth * 1.5) } as const;
  const drawn = new Resvg(svg, { fitTo, font: { loadSystemFonts: false } }).render().asPng();
  const image = sharp(drawn).resize(outputWidth, Math.round(height * scale));
  if (path.endsWith(".webp")) image.webp({ quality: 70, alphaQuality: 70, smartSubsample: true });
  if (path.endsWith(".jpg")) image.jpeg({ quality: 80, mozjpeg: true });
  if (path.endsWith(".png")) image.png({ palette: true });
  await image.toFile(file);
}
