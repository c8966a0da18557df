import { type Picture, stops } from "./canvas.ts";
import { lettering } from "./lettering.ts";

const WIDTH = 856;
const HEIGHT = 540;

function text(words: string, x: number, baseline: number, size: number): string {
  const style = { font: "lilita", fill: "ice", align: "start", widest: WIDTH - x - 40 } as const;
  return lettering(words, { ...style, x, baseline, size });
}

function silhouette(x: number, y: number, scale: number): string {
  return `<g transform="translate(${x} ${y}) scale(${scale})" fill="#d5ecff">
    <circle cy="-62" r="52"/><path d="M-95 110C-95 30-55 2 0 2s95 28 95 108Z"/></g>`;
}

function ground(height: number): string {
  return `<linearGradient id="card" x2="1" y2="1">${stops(["#2f7fb8", "#1b4b86"])}</linearGradient>
    <rect width="${WIDTH}" height="${height}" fill="url(#card)"/>`;
}

/** Plainly drawn and labelled, so that none could pass for a real document. */
export function idSamples(): Picture[] {
  const card = (side: string, body: string): Picture => ({
    path: `../../../samples/id-${side}.webp`,
    width: WIDTH,
    height: HEIGHT,
    body: ground(HEIGHT) + body + text("SAMPLE - NOT A REAL ID", 48, 500, 44),
  });
  const front = `${text("DEMO IDENTITY CARD", 48, 90, 56)}
    <rect x="48" y="140" width="230" height="280" rx="18" fill="#123462"/>
    ${silhouette(163, 310, 1)}${text("Demo Player", 320, 210, 52)}
    ${text("Born 1 January 1990", 320, 290, 40)}${text("No. 0000-0000-0000", 320, 360, 40)}`;
  const back = `<rect y="60" width="${WIDTH}" height="100" fill="#0d2444"/>
    ${text("1 Demo Street, Manila", 48, 260, 44)}${text("Back of the demo card", 48, 340, 40)}`;
  return [card("front", front), card("back", back), card("selfie", silhouette(428, 250, 1.7))];
}
