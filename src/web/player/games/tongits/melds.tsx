import { useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { TongitsHand } from "#contract/tongits";
import { cardText } from "#maths/games/card-text";
import { PokerCard } from "../pieces/poker-card.tsx";
import styles from "./melds.module.css";
import type { Turn } from "./use-turn.ts";

const SECRET_CARDS = [0, 1, 2, 3];

export function Tiles({ cards, isFaint }: { cards: string[]; isFaint?: boolean }): ReactNode {
  return (
    <span className={styles.tiles} data-faint={isFaint}>
      {cards.map((card) => (
        <span key={card}>
          <PokerCard card={card} isNarrow />
        </span>
      ))}
    </span>
  );
}

function FaceDown(): ReactNode {
  const { t } = useLingui();
  return (
    <span className={styles.tiles} role="img" aria-label={t`A secret four of a kind`}>
      {SECRET_CARDS.map((index) => (
        <span key={index} className={styles.back} />
      ))}
    </span>
  );
}

interface MeldsProps {
  hand: TongitsHand | null;
  owner: number;
  turn: Turn;
}

/** One player's melds. Those that the chosen cards fit light up, and take them at a tap. */
export function Melds({ hand, owner, turn }: MeldsProps): ReactNode {
  const { t } = useLingui();
  const melds = (hand?.melds ?? [])
    .map((meld, index) => ({ ...meld, index }))
    .filter((meld) => meld.owner === owner);
  return (
    <ul className={styles.melds}>
      {melds.map(({ cards, index, isSecret }) => {
        const names = cards.map(cardText).join(" ");
        return (
          <li key={index}>
            {cards.length > 0 ? <Tiles cards={cards} isFaint={isSecret} /> : <FaceDown />}
            {turn.targets.includes(index) && (
              <button
                type="button"
                aria-label={t`Lay off on ${names}`}
                data-commits
                disabled={turn.isBusy}
                onClick={() => turn.play({ kind: "layOff", meld: index, cards: turn.chosen })}
              />
            )}
          </li>
        );
      })}
    </ul>
  );
}
