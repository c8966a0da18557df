import { useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { type KenoBet, kenoHits } from "#maths/games/keno/keno";
import type { OutcomeProps } from "../game-view.ts";
import { Note } from "../pieces/note.tsx";
import styles from "../pieces/outcomes.module.css";

export function KenoResult({ outcome, bet }: OutcomeProps<number[], KenoBet>): ReactNode {
  const { t } = useLingui();
  const picks = bet?.picks.join(", ");
  const hits = bet && kenoHits(bet, outcome);
  return (
    <>
      <ol className={styles.balls}>
        {outcome.map((number) => (
          <li key={number} data-lit={bet?.picks.includes(number)}>
            {number}
          </li>
        ))}
      </ol>
      {bet && <Note>{t`You picked ${picks}. Hits: ${hits}.`}</Note>}
    </>
  );
}
