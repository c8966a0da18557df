import { useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { numbersBelow } from "#maths/games/counting";
import type { ScratchCard } from "#maths/games/lucky-scratch/scratch";
import type { OutcomeProps } from "../game-view.ts";
import { Note } from "../pieces/note.tsx";
import styles from "../pieces/outcomes.module.css";

export function ScratchResult({ outcome: { prize, cells } }: OutcomeProps<ScratchCard>): ReactNode {
  const { t } = useLingui();
  return (
    <>
      <ol className={styles.scratched}>
        {numbersBelow(cells.length).map((place) => (
          <li key={place} data-lit={cells[place] === prize}>
            {cells[place]}×
          </li>
        ))}
      </ol>
      <Note>{prize > 0 ? t`Three of ${prize}×` : t`No three alike`}</Note>
    </>
  );
}
