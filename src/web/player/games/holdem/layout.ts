import type { CSSProperties } from "react";

/** Percent of the felt's width and height. */
type Point = [x: number, y: number];

export interface Spot {
  seat: Point;
  bet: Point;
  name: string;
}

export const POT: Point = [50, 36];

/** Clockwise from the viewer. */
const SPOTS: Spot[] = [
  { name: "bottom", seat: [50, 90], bet: [50, 68.5] },
  { name: "left", seat: [14, 71], bet: [33, 63] },
  { name: "left", seat: [14, 29], bet: [33, 30] },
  { name: "top", seat: [50, 10.5], bet: [50, 25.5] },
  { name: "right", seat: [86, 29], bet: [67, 30] },
  { name: "right", seat: [86, 71], bet: [67, 63] },
];

const USED_SPOTS: Record<number, number[]> = {
  2: [0, 3],
  3: [0, 2, 4],
  4: [0, 1, 3, 5],
  5: [0, 1, 2, 4, 5],
};

/** Turns the table so that the viewer sits at the bottom. */
export function spotOf(position: number, viewer: number, seatCount: number): Spot {
  const step = (position - viewer + seatCount) % seatCount;
  return SPOTS[USED_SPOTS[seatCount]?.[step] ?? step] as Spot;
}

/** Stands an element at a point, and says where its animation comes from. */
export function standAt([x, y]: Point, [fromX, fromY]: Point = POT, order = 0): CSSProperties {
  const travel = { "--from-x": `${fromX}%`, "--from-y": `${fromY}%`, "--order": order };
  return { left: `${x}%`, top: `${y}%`, ...travel };
}
