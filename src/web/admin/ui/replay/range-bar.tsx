import type { ReactNode } from "react";
import type { Bar } from "#maths/games/picture";
import styles from "./replay.module.css";

/** The figures must stand beside it as text. */
export function RangeBar({ scale: [start, end], range, mark }: Bar): ReactNode {
  const placeOf = (value: number): number => (100 * (value - start)) / (end - start);
  const [left, right] = [placeOf(range[0]), placeOf(range[1])];
  return (
    <div className={styles.bar} aria-hidden>
      <span className={styles.range} style={{ left: `${left}%`, width: `${right - left}%` }} />
      <span className={styles.mark} style={{ left: `${placeOf(mark)}%` }} />
    </div>
  );
}
