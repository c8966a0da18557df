import type { Species } from "./shoal.ts";
import { FISH_CELL } from "./waters.ts";

const FRAMES = 12;
const SLICES = 32;
export const TAG = { width: 40, height: 16 };

/** A species, drawn once at the screen's own size, so that each frame only copies pixels. */
export interface Sprite {
  /** One beat of the tail. */
  frames: HTMLCanvasElement[];
  /** Its multiplier. */
  tag: HTMLCanvasElement;
}

export function loadPicture(path: string): HTMLImageElement {
  const picture = new Image();
  picture.src = path;
  return picture;
}

export function isLoaded(picture: HTMLImageElement): boolean {
  return picture.complete && picture.naturalWidth > 0;
}

function paint(
  width: number,
  height: number,
  draw: (pen: CanvasRenderingContext2D) => void,
): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(width);
  canvas.height = Math.ceil(height);
  const pen = canvas.getContext("2d");
  if (pen) draw(pen);
  return canvas;
}

export function bakeSprite(sheet: HTMLImageElement, species: Species, scale: number): Sprite {
  const width = species.length * scale;
  const height = (width * FISH_CELL.height) / FISH_CELL.width;
  const still = paint(width, height, (pen) => {
    const left = species.rank * FISH_CELL.width;
    pen.imageSmoothingQuality = "high";
    pen.drawImage(sheet, left, 0, FISH_CELL.width, FISH_CELL.height, 0, 0, width, height);
  });
  const frames = Array.from({ length: FRAMES }, (_, frame) => bend(still, frame / FRAMES));
  return { frames, tag: bakeTag(`×${species.multiplier}`, scale) };
}

/** Sends a wave down the body, which grows towards the tail. */
function bend(still: HTMLCanvasElement, beat: number): HTMLCanvasElement {
  const { width, height } = still;
  const slice = Math.ceil(width / SLICES);
  return paint(width, height, (pen) => {
    for (let x = 0; x < width; x += slice) {
      const towardsTail = 1 - x / width;
      const shift = Math.sin((beat - towardsTail * 0.7) * 2 * Math.PI) * towardsTail ** 2;
      pen.drawImage(still, x, 0, slice, height, x, shift * height * 0.075, slice, height);
    }
  });
}

function bakeTag(text: string, scale: number): HTMLCanvasElement {
  return paint(TAG.width * scale, TAG.height * scale, (pen) => {
    pen.scale(scale, scale);
    writeOutlined(pen, text, { x: TAG.width / 2, y: TAG.height / 2, size: 11, colour: "#fff" });
  });
}

export function writeOutlined(
  pen: CanvasRenderingContext2D,
  text: string,
  { x, y, size, colour }: { x: number; y: number; size: number; colour: string },
): void {
  pen.font = `800 ${size}px Outfit, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.lineJoin = "round";
  pen.lineWidth = size / 4;
  pen.strokeStyle = "#04122b";
  pen.strokeText(text, x, y);
  pen.fillStyle = colour;
  pen.fillText(text, x, y);
}
