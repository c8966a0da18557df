import { useLingui } from "@lingui/react/macro";
import { type ReactNode, useEffect, useState } from "react";
import { numbersBelow } from "#maths/games/counting";
import { type Minefield, TILES } from "#maths/games/mines/mines";
import styles from "./mines.module.css";

interface MinesFieldProps {
  board: Minefield | undefined;
  isLive: boolean;
  isWaiting: boolean;
  onOpen(tile: number): void;
}

export function MinesField({
  board = { opened: [] },
  isLive,
  isWaiting,
  onOpen,
}: MinesFieldProps): ReactNode {
  const { t } = useLingui();
  const [tapped, setTapped] = useState<number>();
  useEffect(() => setTapped((tile) => (isWaiting ? tile : undefined)), [isWaiting]);

  function open(tile: number): void {
    setTapped(tile);
    onOpen(tile);
  }

  return (
    <fieldset className={styles.field} aria-label={t`Minefield`} data-testid="outcome" data-commits>
      {numbersBelow(TILES).map((tile) => {
        const number = tile + 1;
        const isOpened = board.opened.includes(tile);
        const isMine = board.mines?.includes(tile);
        const safeName = isOpened ? t`Tile ${number}: gem` : t`Tile ${number}`;
        const mayOpen = isLive && !isOpened;
        return (
          <button
            key={tile}
            type="button"
            aria-label={isMine ? t`Tile ${number}: mine` : safeName}
            aria-disabled={!mayOpen}
            data-opened={isOpened}
            data-mine={isMine}
            data-waiting={tile === tapped && !isOpened}
            onClick={() => mayOpen && open(tile)}
          >
            {isMine ? <Mine /> : isOpened && <Gem />}
          </button>
        );
      })}
    </fieldset>
  );
}

function Gem(): ReactNode {
  return (
    <svg viewBox="0 0 60 60" aria-hidden>
      <path d="M16 9H44L57 25 30 55 3 25Z" fill="#19c98a" />
      <path d="M16 9 21 25H3ZM30 9 39 25H21Z" fill="#b5ffe2" />
      <path d="M44 9 57 25H39ZM21 25H39L30 55Z" fill="#5ff0b8" />
      <path d="M39 25H57L30 55Z" fill="#0a8f60" />
    </svg>
  );
}

function Mine(): ReactNode {
  return (
    <svg viewBox="0 0 60 60" aria-hidden>
      <path d="M37 19Q42 6 51 10" fill="none" stroke="#f3dcae" strokeWidth={3} />
      <circle cx={27} cy={36} r={20} fill="#1b1726" stroke="#a9a1c4" strokeWidth={2} />
      <path d="M15 33A13 13 0 0 1 25 23" fill="none" stroke="#fff" strokeWidth={3} />
      <path d="m52 2 2 6 6 2-6 2-2 6-2-6-6-2 6-2Z" fill="#ffd21f" />
    </svg>
  );
}
