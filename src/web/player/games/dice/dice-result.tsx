import { useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { DiceBet } from "#maths/games/dice/dice";
import type { OutcomeProps } from "../game-view.ts";
import styles from "../pieces/outcomes.module.css";

export function DiceResult({ outcome, bet }: OutcomeProps<number, DiceBet>): ReactNode {
  const { t } = useLingui();
  const target = bet && ("over" in bet ? bet.over : bet.under).toFixed(2);
  return (
    <>
      <strong>{outcome.toFixed(2)}</strong>
      {bet && (
        <span className={styles.note}>
          {"over" in bet ? t`Your bet: over ${target}` : t`Your bet: under ${target}`}
        </span>
      )}
    </>
  );
}
