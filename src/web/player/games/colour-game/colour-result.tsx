import { useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { Colour, ColourBet } from "#maths/games/colour-game/colour-game";
import type { OutcomeProps } from "../game-view.ts";
import { Note } from "../pieces/note.tsx";
import styles from "../pieces/outcomes.module.css";
import { colourNames, colourPaints } from "./names.ts";

export function ColourResult({ outcome, bet }: OutcomeProps<Colour[], ColourBet>): ReactNode {
  const { t } = useLingui();
  const chosen = bet?.colours.map((colour) => t(colourNames[colour])).join(", ");
  const dice = outcome.map((colour, place) => ({ colour, place }));
  return (
    <>
      <ol className={styles.colours}>
        {dice.map(({ colour, place }) => (
          <li key={place} style={colourPaints[colour]}>
            {t(colourNames[colour])}
          </li>
        ))}
      </ol>
      {bet && <Note>{t`Your colours: ${chosen}`}</Note>}
    </>
  );
}
