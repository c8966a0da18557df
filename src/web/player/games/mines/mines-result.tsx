import { Trans, useLingui } from "@lingui/react/macro";
import { Bomb, Gem } from "lucide-react";
import type { ReactNode } from "react";
import { numbersBelow } from "#maths/games/counting";
import { type Minefield, TILES } from "#maths/games/mines/mines";
import type { OutcomeProps } from "../game-view.ts";
import { Note } from "../pieces/note.tsx";
import styles from "../pieces/outcomes.module.css";

export function MinesResult({ outcome }: OutcomeProps<Minefield | number[]>): ReactNode {
  const { t } = useLingui();
  if (Array.isArray(outcome)) return <MineOrder order={outcome} />;
  const { opened, mines = [] } = outcome;
  const [mineTiles, openedTiles] = [mines, opened].map((tiles) =>
    tiles.map((tile) => tile + 1).join(", "),
  );
  return (
    <>
      <ol className={styles.field} aria-hidden>
        {numbersBelow(TILES).map((tile) => (
          <li key={tile} data-lit={opened.includes(tile)} data-mine={mines.includes(tile)}>
            {mines.includes(tile) ? <Bomb size={20} /> : opened.includes(tile) && <Gem size={20} />}
          </li>
        ))}
      </ol>
      <Note>{t`Mines under tiles ${mineTiles}. You opened ${openedTiles}.`}</Note>
    </>
  );
}

function MineOrder({ order }: { order: number[] }): ReactNode {
  return (
    <>
      <ol className={styles.field}>
        {numbersBelow(TILES).map((tile) => (
          <li key={tile}>{order.indexOf(tile) + 1 || ""}</li>
        ))}
      </ol>
      <Note>
        <Trans>Mines are laid in this order: with 3 mines, they are under 1, 2 and 3.</Trans>
      </Note>
    </>
  );
}
