import type { ReactNode } from "react";
import type { Slip } from "#contract/tables";
import { type Coup, pointsOf } from "#maths/games/baccarat/baccarat";
import type { OutcomeProps } from "../game-view.ts";
import { PokerCard } from "../pieces/poker-card.tsx";
import { useSpotName } from "../pieces/table-names.ts";
import styles from "../pieces/table-pieces.module.css";
import { PaidChips } from "../tables/paid-chips.tsx";

export function BaccaratResult(props: OutcomeProps<Coup, Slip>): ReactNode {
  const nameOf = useSpotName();
  return (
    <>
      <div className={styles.hands}>
        {(["player", "banker"] as const).map((side) => {
          const cards = props.outcome[side].map((card, place) => ({ card, place }));
          return (
            <div key={side}>
              <b>{`${nameOf(side)} ${pointsOf(props.outcome[side])}`}</b>
              <div className={styles.hand}>
                {cards.map(({ card, place }) => (
                  <PokerCard key={place} card={card} />
                ))}
              </div>
            </div>
          );
        })}
      </div>
      <PaidChips {...props} />
    </>
  );
}
