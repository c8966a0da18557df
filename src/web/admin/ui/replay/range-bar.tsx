import type { ReactNode } from "react";
import styles from "./replay.module.css";

interface RangeBarProps {
  scale: [from: number, to: number];
  range: [from: number, to: number];
  mark: number;
}

/** A shaded range and one mark on a scale. The figures must stand beside it as text. */
export function RangeBar({ scale: [start, end], range, mark }: RangeBarProps): ReactNode {
  const placeOf = (value: number): number => (100 * (value - start)) / (end - start);
  const [left, right] = [placeOf(range[0]), placeOf(range[1])];
  return (
    <div className={styles.bar} aria-hidden>
      <span className={styles.range} style={{ left: `${left}%`, width: `${right - left}%` }} />
      <span className={styles.mark} style={{ left: `${placeOf(mark)}%` }} />
    </div>
  );
}
