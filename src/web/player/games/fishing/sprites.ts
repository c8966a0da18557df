import type { FishingId } from "#maths/games/fishing/fishing";
import styles from "./sea.module.css";
import type { Fish, Point, Species } from "./shoal.ts";
import { FISH_CELL } from "./waters.ts";

/** The share of a fish's length that beats. */
const TAIL = 0.45;
/** A beating tail is a layer of its own, which is too costly for the many small fish. */
const FIRST_RANK_WITH_TAIL = 3;

export function addSprite(parent: Element, className: string | undefined, text = ""): HTMLElement {
  const sprite = document.createElement("div");
  sprite.className = className ?? "";
  sprite.textContent = text;
  return parent.appendChild(sprite);
}

export function at({ x, y }: Point): string {
  return `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px)`;
}

export function heightOf({ length }: Species): number {
  return (length * FISH_CELL.height) / FISH_CELL.width;
}

/** Two halves of one cell of the game's sheet. The tail shears about their seam, which so stays shut. */
export function addFishSprite(parent: Element, gameId: FishingId, species: Species): HTMLElement {
  const { length, rank } = species;
  const hasTail = rank >= FIRST_RANK_WITH_TAIL;
  const sprite = addSprite(parent, styles.fish);
  const look = {
    "--sheet": `url(/art/fishing/${gameId}-fish.webp)`,
    "--length": `${length}px`,
    "--height": `${heightOf(species)}px`,
    "--rank": rank,
    "--tail": hasTail ? TAIL : 0,
    "--beat": `${(500 / (2.2 - rank * 0.24)) * (0.9 + Math.random() * 0.2)}ms`,
  };
  for (const [name, value] of Object.entries(look)) sprite.style.setProperty(name, String(value));
  if (hasTail) addSprite(sprite, styles.tail);
  return sprite;
}

export function poseOf(fish: Fish, size = 1, tilt = fish.tilt): string {
  return `${at(fish)} scale(${fish.heading * size}, ${size}) rotate(${tilt.toFixed(3)}rad)`;
}
