import { type Fish, type Point, SEA_WIDTH } from "./shoal.ts";
import { type Sprite, TAG, writeOutlined } from "./sprites.ts";

type Pen = CanvasRenderingContext2D;

const TURN = 2 * Math.PI;
const CANNON_SIZE = 116;
/** By stake level. */
const SHOT_COLOURS = ["#8fd8ff", "#8fffb8", "#ff9a8f"];

export function drawFish(pen: Pen, fish: Fish, sprite: Sprite, size = 1): void {
  const { length, rank } = fish.species;
  const beats = fish.phase * (2.2 - rank * 0.24);
  const frame = sprite.frames[Math.floor(beats * sprite.frames.length) % sprite.frames.length];
  if (!frame) return;
  const height = (length * frame.height) / frame.width;
  pen.save();
  pen.translate(fish.x, fish.y);
  pen.scale(fish.heading * size, size);
  pen.rotate(fish.tilt);
  pen.drawImage(frame, -length / 2, -height / 2, length, height);
  pen.restore();
  pen.drawImage(sprite.tag, fish.x - TAG.width / 2, fish.y + height * 0.3, TAG.width, TAG.height);
}

export function drawBubbles(pen: Pen, seconds: number, height: number): void {
  pen.strokeStyle = "#ffffff55";
  pen.lineWidth = 1;
  for (let bubble = 0; bubble < 10; bubble += 1) {
    const x = ((bubble * 151) % SEA_WIDTH) + Math.sin(seconds + bubble) * 8;
    const y = height - ((seconds * (18 + bubble * 3) + bubble * 97) % height);
    pen.beginPath();
    pen.arc(x, y, 2 + (bubble % 3), 0, TURN);
    pen.stroke();
  }
}

export function drawSights(pen: Pen, { x, y, species }: Fish): void {
  const radius = 14 + species.length / 4;
  pen.strokeStyle = "#ffdf7a";
  pen.lineWidth = 2;
  for (let quarter = 0; quarter < 4; quarter += 1) {
    pen.beginPath();
    pen.arc(x, y, radius, ((quarter + 0.25) * TURN) / 4, ((quarter + 0.75) * TURN) / 4);
    pen.stroke();
  }
}

export function drawCannon(
  pen: Pen,
  sheet: HTMLImageElement,
  { at, angle, level, recoil }: { at: Point; angle: number; level: number; recoil: number },
): void {
  const cell = sheet.naturalHeight;
  const corner = -CANNON_SIZE / 2;
  pen.save();
  pen.translate(at.x, at.y);
  pen.rotate(angle + TURN / 4);
  pen.translate(0, recoil * 9);
  pen.drawImage(sheet, level * cell, 0, cell, cell, corner, corner, CANNON_SIZE, CANNON_SIZE);
  pen.restore();
}

/** `progress` runs from 0 to 1 in each of the effects that follow. */
export function drawShell(pen: Pen, from: Point, to: Point, level: number, progress: number): void {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const { x, y } = between(from, to, progress);
  const layers = [
    [`${SHOT_COLOURS[level]}88`, 22, 7],
    ["#fff", 10, 3.5],
  ] as const;
  for (const [colour, length, width] of layers) {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.ellipse(x, y, length, width + level, angle, 0, TURN);
    pen.fill();
  }
}

export function drawNet(pen: Pen, { x, y }: Point, level: number, progress: number): void {
  const radius = (28 + level * 7) * Math.min(0.4 + progress * 2.5, 1);
  pen.globalAlpha = Math.min((1 - progress) * 2, 1);
  pen.strokeStyle = SHOT_COLOURS[level] ?? "#fff";
  pen.lineWidth = 1.2;
  pen.beginPath();
  for (let spoke = 0; spoke < 10; spoke += 1) {
    const [one, next] = [(spoke * TURN) / 10, ((spoke + 1) * TURN) / 10];
    pen.moveTo(x, y);
    pen.lineTo(x + Math.cos(one) * radius, y + Math.sin(one) * radius);
    for (const ring of [radius * 0.35, radius * 0.65, radius * 0.92]) {
      pen.moveTo(x + Math.cos(one) * ring, y + Math.sin(one) * ring);
      pen.lineTo(x + Math.cos(next) * ring, y + Math.sin(next) * ring);
    }
  }
  pen.stroke();
  pen.globalAlpha = 1;
}

/** Coins burst from the fish, then stream to the cannon. */
export function drawCoins(pen: Pen, fish: Fish, cannon: Point, progress: number): void {
  const count = 5 + fish.species.rank * 2;
  const spread = Math.min(progress * 4, 1) * (24 + fish.species.rank * 7);
  pen.fillStyle = "#ffd23d";
  pen.strokeStyle = "#a5660c";
  pen.lineWidth = 2;
  for (let coin = 0; coin < count; coin += 1) {
    const angle = (coin * TURN) / count;
    const start = { x: fish.x + Math.cos(angle) * spread, y: fish.y + Math.sin(angle) * spread };
    const { x, y } = between(start, cannon, Math.max(progress * 1.6 - 0.6, 0) ** 2);
    pen.beginPath();
    pen.arc(x, y, 6, 0, TURN);
    pen.fill();
    pen.stroke();
  }
}

export function drawLabel(
  pen: Pen,
  at: Point,
  { text, isPrize }: { text: string; isPrize: boolean },
  progress: number,
): void {
  const x = Math.min(Math.max(at.x, 70), SEA_WIDTH - 70);
  const look = isPrize ? { size: 26, colour: "#ffdf7a" } : { size: 16, colour: "#fff" };
  pen.globalAlpha = Math.min((1 - progress) * 4, 1);
  writeOutlined(pen, text, { x, y: at.y - progress * 24, ...look });
  pen.globalAlpha = 1;
}

function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
