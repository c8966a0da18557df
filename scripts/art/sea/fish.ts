import { floatsOf } from "#maths/fairness";
import { stops } from "../canvas.ts";

/** A fish from the side, facing right, in a box of 320 by 200. */
export interface Fish {
  /** Half the height of its body. */
  depth: number;
  /** From the back to the belly. */
  skin: string[];
  fins: [root: string, edge: string];
  tail: keyof typeof TAILS;
  dorsal: keyof typeof DORSALS;
  /** Drawn on the body, and cut to its outline. */
  markings?: string;
  /** Drawn last. */
  extras?: string;
  eye?: [radius: number, iris: string];
}

const TAILS = {
  fork: "M96 92C70 80 48 56 16 48 28 70 38 86 48 100 38 114 28 130 16 152 48 144 70 120 96 108Z",
  fan: "M96 90C72 76 52 56 32 58 14 82 14 118 32 142 52 144 72 124 96 110Z",
  veil: "M100 90C84 50 50 14 8 24 24 44 2 58 18 76 4 90 34 96 30 102 2 118 20 128 10 148 24 156 6 172 14 182 56 184 84 148 100 110Z",
  crescent:
    "M92 93C64 82 46 44 12 26 24 56 34 82 44 102 38 118 32 134 26 154 50 142 66 118 92 107Z",
};

/** Each starts on the fish's back, at height 0. */
const DORSALS = {
  soft: "M238 14C224-20 176-30 128-12 116 0 112 16 112 34Z",
  sail: "M242 16C216-26 150-50 78-42 108-22 116 6 110 42Z",
  long: "M190 8C164-14 116-12 84 4 92 12 98 20 100 26Z",
  shark: "M218 8C204-14 186-36 160-46 168-26 168-8 156 10Z",
};

function outlineOf(depth: number): string {
  const [top, bottom] = [100 - depth, 100 + depth];
  return `M306 102C296 ${100 - depth * 0.6} 256 ${top} 206 ${top} 156 ${top} 122 ${88 - depth * 0.1} 86 91V109C122 ${112 + depth * 0.1} 156 ${bottom} 206 ${bottom} 256 ${bottom} 296 ${100 + depth * 0.6} 306 102Z`;
}

/** A fin with rays that spread from a point. */
function fin(id: string, path: string, [x, y]: [number, number], hasRays: boolean): string {
  const rays = Array.from({ length: hasRays ? 48 : 0 }, (_, index) => {
    const angle = (index * Math.PI) / 24;
    return `M${x} ${y}l${Math.cos(angle) * 200} ${Math.sin(angle) * 200}`;
  });
  return `<clipPath id="${id}"><path d="${path}"/></clipPath>
    <path d="${path}" fill="url(#${id.split("_")[0]}_fins)" stroke="#000" stroke-opacity=".3" stroke-width="1.5"/>
    <path d="${rays.join("")}" clip-path="url(#${id})" stroke="#000" stroke-opacity=".2" stroke-width="1.5"/>`;
}

export function drawFish(id: string, fish: Fish): string {
  const { depth, skin, fins, tail, dorsal, markings = "", extras = "" } = fish;
  const [eye, iris] = fish.eye ?? [8, "#ffdf7a"];
  const outline = outlineOf(depth);
  const hasRays = dorsal !== "shark";
  const eyeAt = `cx="272" cy="${98 - depth * 0.2}"`;
  const pectoral = hasRays
    ? "M228 108C212 100 188 108 176 126 194 134 218 126 228 108Z"
    : "M232 114C216 136 194 156 166 164 180 146 190 130 194 114Z";
  return `
    <linearGradient id="${id}_skin" x2="0" y2="1">${stops(skin)}</linearGradient>
    <linearGradient id="${id}_fins" x1="1" y1=".7" x2="0" y2=".3">${stops(fins)}</linearGradient>
    <radialGradient id="${id}_round" cx=".66" cy=".36" r=".72">${stops(["#ffffff66", "#ffffff00", "#00102a88"])}</radialGradient>
    <clipPath id="${id}_body"><path d="${outline}"/></clipPath>
    ${fin(`${id}_tail`, TAILS[tail], [116, 100], hasRays)}
    <g transform="translate(0 ${100 - depth})">${fin(`${id}_top`, DORSALS[dorsal], [230, 70], hasRays)}</g>
    <g transform="translate(${hasRays ? 10 : -10} ${100 + depth - (hasRays ? 3 : 12)}) scale(.86 ${hasRays ? -0.8 : -0.4})">${fin(`${id}_under`, DORSALS[dorsal], [230, 70], hasRays)}</g>
    <path d="${outline}" fill="url(#${id}_skin)"/>
    <g clip-path="url(#${id}_body)">${markings}</g>
    <path d="${outline}" fill="url(#${id}_round)" stroke="#00102a" stroke-opacity=".55" stroke-width="2"/>
    <path d="M250 ${100 - depth * 0.55}Q232 100 250 ${100 + depth * 0.6}M305 104l-17 4" fill="none" stroke="#00102a" stroke-opacity=".4" stroke-width="2.5" stroke-linecap="round"/>
    ${fin(`${id}_side`, pectoral, [240, 104], hasRays)}
    <circle ${eyeAt} r="${eye}" fill="${iris}" stroke="#00102a" stroke-width="1.5"/>
    <circle ${eyeAt} r="${eye * 0.6}" fill="#05060f"/>
    <circle ${eyeAt} r="${eye * 0.22}" fill="#fff" transform="translate(${eye * 0.25} ${-eye * 0.3})"/>${extras}`;
}

export function bands(places: number[], width: number, colour: string, edge = colour): string {
  const path = `<path d="${places.map((x) => `M${x} 20Q${x - 26} 100 ${x} 180`).join("")}" fill="none"`;
  return `${path} stroke="${edge}" stroke-width="${width + 7}"/>${path} stroke="${colour}" stroke-width="${width}"/>`;
}

export function scales(colour: string): string {
  const arcs = Array.from({ length: 110 }, (_, index) => {
    const column = Math.floor(index / 10);
    return `M${100 + column * 13} ${26 + (index % 10) * 16 + (column % 2) * 8}q-14 8 0 16`;
  });
  return `<path d="${arcs.join("")}" fill="none" stroke="${colour}" stroke-width="1.6"/>`;
}

export function patches(colour: string, count: number, size: number): string {
  const random = floatsOf({ serverSeed: "art", clientSeed: colour, nonce: count });
  return Array.from({ length: count }, (_, index) => {
    const centre = `cx="${104 + (index * 180) / count}" cy="${68 + random() * 44}"`;
    return `<ellipse ${centre} rx="${size * (0.8 + random())}" ry="${size}" fill="${colour}"/>`;
  }).join("");
}

export function lamp(x: number, y: number, radius: number, colour: string): string {
  const circle = `<circle cx="${x}" cy="${y}"`;
  return `${circle} r="${radius * 2}" fill="${colour}" filter="url(#soft)" opacity=".7"/>${circle} r="${radius}" fill="#fff"/>`;
}

export function lamps(y: number, colour: string): string {
  return [112, 134, 156, 178, 200, 222, 244].map((x) => lamp(x, y, 3, colour)).join("");
}

/** An open mouth with teeth, from the nose back to this point. */
export function jaws(back: number, gape: number): string {
  const step = (300 - back) / 5;
  const teeth = [1, 2, 3, 4].map((index) => {
    const [x, drop] = [back + index * step, (gape * index) / 5];
    return `M${x} ${111 - index * 1.5}l${step / 2} ${drop * 0.7 + 2} ${step / 2}-${drop * 0.7 + 4}Z`;
  });
  return `<path d="M304 103L${back} 112Q${back + 22} ${116 + gape} 294 ${106 + gape}Z" fill="#2b0410"/><path d="${teeth.join("")}" fill="#fff"/>`;
}
