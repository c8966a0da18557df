import type { ReactNode } from "react";
import type { Slip } from "#contract/tables";
import type { OutcomeProps } from "../game-view.ts";
import styles from "../pieces/table-pieces.module.css";
import { Pocket } from "../pieces/table-pieces.tsx";
import { PaidChips } from "../tables/paid-chips.tsx";

export function RouletteResult(props: OutcomeProps<number, Slip>): ReactNode {
  return (
    <>
      <span className={styles.medium}>
        <Pocket number={props.outcome} />
      </span>
      <PaidChips {...props} />
    </>
  );
}
