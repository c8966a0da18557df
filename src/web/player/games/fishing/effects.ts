import styles from "./sea.module.css";
import { type Fish, type Point, SEA_WIDTH } from "./shoal.ts";
import { addSprite, at, poseOf } from "./sprites.ts";

export const FLIGHT_TIME = 220;
const TIMES = { net: 480, struggle: 650, coins: 1_300, label: 1_500 };
const TURN = 2 * Math.PI;
const LABEL_MARGIN = 70;

/** Each of these is handed to the browser whole, so that it costs the page's thread no frame. */
function play(sprite: HTMLElement, frames: Keyframe[], duration: number, delay = 0): void {
  sprite.animate(frames, { duration, delay }).onfinish = () => sprite.remove();
}

export function angleBetween(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

export function showShot(sea: Element, from: Point, to: Point): void {
  const turn = `rotate(${angleBetween(from, to)}rad)`;
  const flight = [from, to].map((point) => ({ transform: `${at(point)} ${turn}`, opacity: 1 }));
  play(addSprite(sea, styles.shell), flight, FLIGHT_TIME);

  const cast = [
    { transform: `${at(to)} scale(0.4)`, opacity: 1 },
    { transform: `${at(to)} scale(1)`, opacity: 1, offset: 0.3 },
    { transform: `${at(to)} scale(1)`, opacity: 0 },
  ];
  play(addSprite(sea, styles.net), cast, TIMES.net, FLIGHT_TIME);
}

export function showStruggle(sprite: HTMLElement, fish: Fish): void {
  const writhing = [0.3, -0.3, 0.3, -0.3].map((tilt) => ({ transform: poseOf(fish, 1.2, tilt) }));
  play(sprite, [...writhing, { transform: poseOf(fish, 0, 0.3) }], TIMES.struggle);
}

/** Coins burst from the fish, then stream to the cannon. */
export function showCoins(sea: Element, fish: Fish, cannon: Point): void {
  const count = 5 + fish.species.rank * 2;
  const spread = 24 + fish.species.rank * 7;
  for (let coin = 0; coin < count; coin += 1) {
    const angle = (coin * TURN) / count;
    const burst = at({
      x: fish.x + Math.cos(angle) * spread,
      y: fish.y + Math.sin(angle) * spread,
    });
    const path = [
      { transform: at(fish) },
      { transform: burst, offset: 0.25 },
      { transform: burst, offset: 0.4, easing: "ease-in" },
      { transform: at(cannon) },
    ];
    play(addSprite(sea, styles.coin), path, TIMES.coins);
  }
}

export function showLabel(
  sea: Element,
  point: Point,
  text: string,
  look: { isPrize: boolean; rise: number },
): void {
  const x = Math.min(Math.max(point.x, LABEL_MARGIN), SEA_WIDTH - LABEL_MARGIN);
  const frames = [
    { transform: at({ x, y: point.y }), opacity: 1 },
    { opacity: 1, offset: 0.75 },
    { transform: at({ x, y: point.y - look.rise }), opacity: 0 },
  ];
  play(addSprite(sea, look.isPrize ? styles.prize : styles.note, text), frames, TIMES.label);
}
