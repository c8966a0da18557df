import type { CSSProperties, ReactNode } from "react";
import { colourOf } from "#maths/games/roulette/roulette";
import { Pocket } from "../pieces/table-pieces.tsx";
import styles from "./roulette.module.css";

/** Clockwise, as on a European wheel. */
const WHEEL = [
  0, 32, 15, 19, 4, 21, 2, 25, 17, 34, 6, 27, 13, 36, 11, 30, 8, 23, 10, 5, 24, 16, 33, 1, 20, 14,
  31, 9, 22, 18, 29, 7, 28, 12, 35, 3, 26,
];
const POCKET_ANGLE = 360 / WHEEL.length;
const FILLS = { red: "#c4102e", black: "#15101c", green: "#0b7a43" };
export const SPIN_TIME = 6_500;

/** The wheel stops with the winning pocket at the top, where the ball comes to rest. */
export function Wheel({ pocket, hasStopped }: { pocket: number; hasStopped: boolean }): ReactNode {
  const spin = {
    "--stop": `${-WHEEL.indexOf(pocket) * POCKET_ANGLE}deg`,
    "--spin": `${SPIN_TIME}ms`,
  };
  return (
    <div className={styles.wheel} style={spin as CSSProperties}>
      <svg viewBox="-100 -100 200 200" aria-hidden="true">
        {WHEEL.map((number, place) => (
          <g key={number} transform={`rotate(${place * POCKET_ANGLE})`}>
            <path
              d="M0 0L-8.4 -98.6H8.4Z"
              fill={FILLS[colourOf(number)]}
              stroke="#d9a93c"
              strokeWidth={0.6}
            />
            <text y={-85} fill="#fff" fontSize={10.5} fontWeight={700} textAnchor="middle">
              {number}
            </text>
          </g>
        ))}
        <circle r={80} fill="#0005" stroke="#d9a93c" />
        <circle r={62} fill="#5a2810" stroke="#f5c451" strokeWidth={2} />
        <path d="M-40 0H40M0 -40V40" stroke="#f5c451" strokeWidth={6} strokeLinecap="round" />
        <circle r={14} fill="#f5c451" stroke="#a5660c" strokeWidth={3} />
      </svg>
      <div className={styles.orbit}>
        <i />
      </div>
      {hasStopped && <Pocket number={pocket} />}
    </div>
  );
}
