import type { ComponentType, ReactNode } from "react";
import { OnDemand } from "#player/ui/on-demand.tsx";
import type { OutcomeProps } from "./game-view.ts";
import { Note } from "./pieces/note.tsx";
import styles from "./pieces/outcomes.module.css";
import { BingoCards } from "./pieces/table-pieces.tsx";
import { viewOf } from "./registry.ts";

/** A round's outcome as a picture, under a caption. */
export function Outcome({ caption, ...props }: OutcomeProps & { caption: string }): ReactNode {
  const Result = (viewOf(props.gameId)?.Result ?? Numbers) as ComponentType<OutcomeProps>;
  return (
    <div className={styles.outcome}>
      <Note>{caption}</Note>
      <OnDemand>
        <Result {...props} />
      </OnDemand>
    </div>
  );
}

/** For a draw that is no game's round. A lottery's numbers are text, which keeps leading zeros. */
function Numbers({ gameId, outcome }: OutcomeProps): ReactNode {
  if (gameId === "bingo-card") {
    return <BingoCards cards={[outcome as number[]]} balls={[]} prizes={[]} />;
  }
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
