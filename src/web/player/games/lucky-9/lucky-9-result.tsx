import { useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { Lucky9Hands } from "#maths/games/lucky-9/lucky-9";
import type { OutcomeProps } from "../game-view.ts";
import { Note } from "../pieces/note.tsx";
import { Hand } from "./hand.tsx";
import styles from "./lucky-9.module.css";

export function Lucky9Result({ outcome }: OutcomeProps<Lucky9Hands | string[]>): ReactNode {
  const { t } = useLingui();
  const isDraw = Array.isArray(outcome);
  const withThird = (first: number, third: number): string[] =>
    isDraw ? [...outcome.slice(first, first + 2), ...outcome.slice(third, third + 1)] : [];
  return (
    <div className={styles.result}>
      <Hand name={t`Dealer`} cards={isDraw ? withThird(2, 5) : outcome.dealer} />
      <Hand name={t`You`} cards={isDraw ? withThird(0, 4) : outcome.player} />
      {isDraw && <Note>{t`Each third card counts only if it is taken.`}</Note>}
    </div>
  );
}
