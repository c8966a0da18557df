import { useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { DiceBet } from "#maths/games/dice";
import type { OutcomeProps } from "./drawings.ts";
import styles from "./outcomes.module.css";

export function DiceRoll({ outcome, bet }: OutcomeProps<number, DiceBet>): ReactNode {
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

/** One number, or several in the order drawn. A lottery's are text, which keeps leading zeros. */
export function Numbers({ outcome }: OutcomeProps): ReactNode {
  const numbers = [outcome].flat().map((number, place) => ({ text: String(number), place }));
  if (numbers.length === 1) return <strong>{numbers[0]?.text}</strong>;
  return (
    <ol className={styles.balls}>
      {numbers.map(({ text, place }) => (
        <li key={place}>{text}</li>
      ))}
    </ol>
  );
}
