import type { CSSProperties, ReactNode } from "react";
import { numbersFrom } from "#maths/tables/table-maths";
import styles from "./hall.module.css";

const LETTERS = [..."BINGO"];
const BALLS_A_LETTER = 15;
const BALLS_IN_DRUM = numbersFrom(0, 9);

/** All 75 balls under their letters, for someone who holds no card. */
export function Board({ balls }: { balls: number[] }): ReactNode {
  return (
    <div className={styles.board} aria-hidden>
      {LETTERS.map((letter, column) => (
        <div key={letter} data-letter={letter}>
          <b>{letter}</b>
          {numbersFrom(column * BALLS_A_LETTER + 1, (column + 1) * BALLS_A_LETTER).map((number) => (
            <span
              key={number}
              data-called={balls.includes(number)}
              data-last={number === balls.at(-1)}
            >
              {number}
            </span>
          ))}
        </div>
      ))}
    </div>
  );
}

export function Drum({ isTurning }: { isTurning: boolean }): ReactNode {
  return (
    <figure className={styles.drum} data-turning={isTurning} aria-hidden>
      {BALLS_IN_DRUM.map((place) => (
        <i
          key={place}
          data-letter={LETTERS[place % LETTERS.length]}
          style={{ "--place": place } as CSSProperties}
        />
      ))}
    </figure>
  );
}
