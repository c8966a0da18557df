import type { ReactNode } from "react";
import { drawingOf, type OutcomeProps } from "./drawings.ts";
import styles from "./outcomes.module.css";

/** A round's outcome as a picture, under a caption. */
export function Outcome({ caption, ...props }: OutcomeProps & { caption: string }): ReactNode {
  const Drawing = drawingOf(props.gameId);
  return (
    <div className={styles.outcome}>
      <span className={styles.note}>{caption}</span>
      <Drawing {...props} />
    </div>
  );
}
