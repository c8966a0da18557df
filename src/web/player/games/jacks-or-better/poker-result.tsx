import { useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { HAND_SIZE, handOf, type PokerHand } from "#maths/games/jacks-or-better/jacks-or-better";
import type { OutcomeProps } from "../game-view.ts";
import { Note } from "../pieces/note.tsx";
import styles from "../pieces/outcomes.module.css";
import { PokerCard } from "../pieces/poker-card.tsx";
import { handNames } from "./names.ts";

export function PokerResult({ outcome }: OutcomeProps<PokerHand | string[]>): ReactNode {
  const { t } = useLingui();
  if (Array.isArray(outcome)) {
    return (
      <>
        <Cards cards={outcome.slice(0, HAND_SIZE)} />
        <Note>{t`Then these replace the discards, from the left`}</Note>
        <Cards cards={outcome.slice(HAND_SIZE)} />
      </>
    );
  }
  const { dealt, held, final = dealt } = outcome;
  return (
    <>
      <Cards cards={dealt} held={held} />
      <Note>{t`You held the outlined cards, and ended with`}</Note>
      <Cards cards={final} />
      <strong>{t(handNames[handOf(final)])}</strong>
    </>
  );
}

function Cards({ cards, held }: { cards: string[]; held?: number[] }): ReactNode {
  return (
    <ol className={styles.cards}>
      {cards.map((card, place) => (
        <li key={card} data-held={held?.includes(place)}>
          <PokerCard card={card} />
        </li>
      ))}
    </ol>
  );
}
