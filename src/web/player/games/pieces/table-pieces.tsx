import { useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { completedShapes, FREE, letterOf, type Prize, squaresToGo } from "#maths/games/bingo/bingo";
import { colourOf } from "#maths/games/roulette/roulette";
import { usePatternNames, useSpotName } from "./table-names.ts";
import styles from "./table-pieces.module.css";

/** Places on a three-by-three grid, row by row. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** One em wide. */
export function Die({ face }: { face: number }): ReactNode {
  const { t } = useLingui();
  return (
    <svg className={styles.die} viewBox="0 0 40 40" role="img" aria-label={t`Die showing ${face}`}>
      <rect width={40} height={40} rx={8} fill="#fffdf6" />
      {PIPS[face - 1]?.map((place) => (
        <circle
          key={place}
          cx={10 + (place % 3) * 10}
          cy={10 + Math.floor(place / 3) * 10}
          r={face === 1 ? 7 : 4.2}
          fill={face === 1 || face === 4 ? "#c4102e" : "#17112b"}
        />
      ))}
    </svg>
  );
}

export function Dice({ faces, className }: { faces: number[]; className?: string }): ReactNode {
  const dice = faces.map((face, place) => ({ face, place }));
  return (
    <span className={className ?? styles.dice}>
      {dice.map(({ face, place }) => (
        <Die key={place} face={face} />
      ))}
    </span>
  );
}

export function Pocket({ number }: { number: number }): ReactNode {
  const colour = colourOf(number);
  const label = `${number} ${useSpotName()(colour)}`;
  return (
    <span className={styles.pocket} data-colour={colour} role="img" aria-label={label}>
      {number}
    </span>
  );
}

export function Ball({ number }: { number: number }): ReactNode {
  const letter = letterOf(number);
  return (
    <span
      className={styles.ball}
      data-letter={letter}
      role="img"
      aria-label={`${letter} ${number}`}
    >
      <span>{number}</span>
    </span>
  );
}

interface BingoCardProps {
  card: number[];
  balls: number[];
  prizes: Prize[];
  /** Only while balls are still to come does a card say how near it is. */
  isLive?: boolean;
}

/** A card, daubed with these balls, over the prizes that they have won it. */
export function BingoCard({ card, balls, prizes, isLive }: BingoCardProps): ReactNode {
  const { t } = useLingui();
  const names = usePatternNames();
  const won = prizes.filter(({ pattern }) => completedShapes(pattern, card, balls).length > 0);
  const lit = won.flatMap(({ pattern }) => completedShapes(pattern, card, balls).flat());
  const daubs = card.filter((number) => balls.includes(number)).length;
  const [nearest] = prizes
    .map(({ pattern }) => ({ pattern, squares: squaresToGo(pattern, card, balls) }))
    .filter(({ squares }) => isLive && squares.length > 0)
    .sort((first, second) => first.squares.length - second.squares.length);
  const [toGo, aim] = [nearest?.squares.length, nearest && names[nearest.pattern]];
  const wins = won.map(({ pattern, times }) => `${names[pattern]} ×${times}`).join(" + ");

  return (
    <figure className={styles.card} data-testid="bingo-card" data-won={won.length > 0}>
      <div className={styles.squares}>
        {[..."BINGO"].map((letter) => (
          <b key={letter} data-letter={letter} aria-hidden>
            {letter}
          </b>
        ))}
        {card.map((number, square) => (
          <span
            key={number}
            data-daubed={number === FREE || balls.includes(number)}
            data-lit={lit.includes(square)}
            data-wanted={toGo === 1 && nearest?.squares.includes(square)}
          >
            {number === FREE ? "★" : number}
          </span>
        ))}
      </div>
      <figcaption data-near={toGo === 1}>
        {wins && <span>{wins}</span>}
        {nearest && <span>{t`${toGo} to go · ${aim}`}</span>}
        {!wins && !nearest && t`${daubs} daubed`}
      </figcaption>
    </figure>
  );
}

export function BingoCards({
  cards,
  ...game
}: { cards: number[][] } & Omit<BingoCardProps, "card">): ReactNode {
  return (
    <div className={styles.cards}>
      {cards.map((card) => (
        <BingoCard key={card.join()} card={card} {...game} />
      ))}
    </div>
  );
}
