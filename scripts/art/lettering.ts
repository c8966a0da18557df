import { readFileSync } from "node:fs";
import opentype from "opentype.js";
import type { Fill } from "./canvas.ts";
import { filtered } from "./icons.ts";

function loadFont(family: string, weight: number): opentype.Font {
  const file = import.meta.resolve(
    `@fontsource/${family}/files/${family}-latin-${weight}-normal.woff`,
  );
  return opentype.parse(new Uint8Array(readFileSync(new URL(file))).buffer);
}

const FONTS = {
  cinzel: loadFont("cinzel", 900),
  lilita: loadFont("lilita-one", 400),
  titan: loadFont("titan-one", 400),
};

export type FontName = keyof typeof FONTS;

interface Lettering {
  font: FontName;
  x: number;
  baseline: number;
  size: number;
  /** Longer text is set smaller. */
  widest: number;
  fill?: Fill;
  rim?: string;
  align?: "start" | "middle";
}

/** Glyph by glyph, because opentype.js cannot shape every table in these fonts. */
function outline(font: opentype.Font, text: string): { data: string; width: number } {
  let width = 0;
  let data = "";
  for (const letter of text) {
    const glyph = font.charToGlyph(letter);
    data += glyph.getPath(width, 0, font.unitsPerEm).commands.map(commandText).join("");
    width += glyph.advanceWidth ?? 0;
  }
  return { data, width };
}

function commandText(command: opentype.PathCommand): string {
  if (command.type === "Z") return "Z";
  const end = `${command.x} ${command.y}`;
  if (command.type === "Q") return `Q${command.x1} ${command.y1} ${end}`;
  if (command.type !== "C") return `${command.type}${end}`;
  return `C${command.x1} ${command.y1} ${command.x2} ${command.y2} ${end}`;
}

export function lettering(text: string, style: Lettering): string {
  const { x, baseline, size, widest, fill = "gold", rim, align = "middle" } = style;
  const font = FONTS[style.font];
  const { data, width } = outline(font, text);
  const scale = Math.min(size / font.unitsPerEm, widest / width);
  const left = align === "middle" ? x - (width * scale) / 2 : x;
  const path = `<path d="${data}" transform="translate(${left} ${baseline}) scale(${scale})" stroke-linejoin="round"`;
  const edge = (colour: string, share: number): string =>
    `${path} stroke="${colour}" stroke-width="${font.unitsPerEm * share}"/>`;
  const face = `${path} fill="url(#${fill})"/>`;
  return [
    filtered("shadow", edge("#1c0a12", 0.15)),
    rim ? edge(rim, 0.07) : "",
    size > 60 ? filtered("bevel", face) : face,
  ].join("");
}
