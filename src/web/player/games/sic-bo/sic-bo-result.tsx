import type { ReactNode } from "react";
import type { Slip } from "#contract/tables";
import { totalOf } from "#maths/games/sic-bo/sic-bo";
import type { OutcomeProps } from "../game-view.ts";
import { useSpotName } from "../pieces/table-names.ts";
import styles from "../pieces/table-pieces.module.css";
import { Dice } from "../pieces/table-pieces.tsx";
import { PaidChips } from "../tables/paid-chips.tsx";

export function SicBoResult(props: OutcomeProps<number[], Slip>): ReactNode {
  const nameOf = useSpotName();
  return (
    <>
      <span className={styles.large}>
        <Dice faces={props.outcome} />
      </span>
      <b>{nameOf(`total-${totalOf(props.outcome)}`)}</b>
      <PaidChips {...props} />
    </>
  );
}
