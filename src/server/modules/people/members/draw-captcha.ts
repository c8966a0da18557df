import { randomInt } from "node:crypto";

// Pen strokes in a 10 by 20 box. Shapes, not text, so that the picture's source does not spell the sum.
const STROKES: Record<string, string> = {
  "0": "M5,0 C-1,0 -1,20 5,20 C11,20 11,0 5,0",
  "1": "M2,4 L6,0 L6,20",
  "2": "M0,5 C1,-2 12,-1 9,8 L0,20 L10,20",
  "3": "M1,2 C10,-3 13,8 4,9 C14,10 10,24 0,18",
  "4": "M8,20 L8,0 L0,14 L11,14",
  "5": "M9,0 L2,0 L1,9 C13,5 13,25 0,18",
  "6": "M8,0 C-2,4 -1,20 5,20 C12,20 12,6 1,11",
  "7": "M0,0 L10,0 L4,20",
  "8": "M5,9 C-2,5 2,0 5,0 C8,0 12,5 5,9 C-3,13 1,20 5,20 C9,20 13,13 5,9",
  "9": "M9,9 C-2,14 -2,0 5,0 C11,0 12,16 2,20",
  "+": "M0,10 L10,10 M5,5 L5,15",
  "-": "M0,10 L10,10",
  "=": "M0,7 L10,7 M0,13 L10,13",
};

const WIDTH = 132;
const HEIGHT = 48;

/** Draws a sum with a shaky hand, as a data URL. */
export function drawCaptcha(sum: string): string {
  const step = (WIDTH - 16) / sum.length;
  const path = [...sum].map((symbol, index) => placeSymbol(symbol, 11 + index * step)).join(" ");
  const wave = `M0,${randomInt(36, 46)} Q${randomInt(40, 90)},${randomInt(20, 50)} ${WIDTH},${randomInt(2, 12)}`;
  const svg = [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" fill="none">`,
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="#f6f2ff"/>`,
    `<path d="${wave}" stroke="#b9a6e6" stroke-width="1.5"/>`,
    `<path d="${path}" stroke="#2a1458" stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round"/>`,
    "</svg>",
  ].join("");
  return `data:image/svg+xml;base64,${Buffer.from(svg).toString("base64")}`;
}

function placeSymbol(symbol: string, left: number): string {
  const top = randomInt(9, 17);
  const slant = randomInt(-20, 21) / 100;
  const shake = (): number => randomInt(-5, 6) / 10;
  return (STROKES[symbol] ?? "").replace(/(-?\d+),(-?\d+)/g, (_, x: string, y: string) => {
    const across = left + Number(x) * 1.1 + (Number(y) - 10) * slant + shake();
    const down = top + Number(y) * 1.15 + shake();
    return `${across.toFixed(1)},${down.toFixed(1)}`;
  });
}
