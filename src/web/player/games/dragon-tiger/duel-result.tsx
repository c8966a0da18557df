import type { ReactNode } from "react";
import type { Slip } from "#contract/tables";
import type { Duel } from "#maths/games/dragon-tiger/dragon-tiger";
import type { OutcomeProps } from "../game-view.ts";
import { PokerCard } from "../pieces/poker-card.tsx";
import { useSpotName } from "../pieces/table-names.ts";
import { PaidChips } from "../tables/paid-chips.tsx";
import styles from "./duel.module.css";

export function DuelResult(props: OutcomeProps<Duel, Slip>): ReactNode {
  const nameOf = useSpotName();
  return (
    <>
      <div className={styles.result}>
        {(["dragon", "tiger"] as const).map((side) => (
          <div key={side}>
            <b>{nameOf(side)}</b>
            <PokerCard card={props.outcome[side]} />
          </div>
        ))}
      </div>
      <PaidChips {...props} />
    </>
  );
}
