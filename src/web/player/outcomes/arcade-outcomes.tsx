import { Trans, useLingui } from "@lingui/react/macro";
import { ArrowDownLeft, ArrowDownRight, Bomb, Gem } from "lucide-react";
import type { ReactNode } from "react";
import type { Colour, ColourBet } from "#maths/games/arcade/colour-game";
import { numbersBelow } from "#maths/games/arcade/counting";
import { HAND_SIZE, handOf, type PokerHand } from "#maths/games/arcade/jacks-or-better";
import { type KenoBet, kenoHits } from "#maths/games/arcade/keno";
import type { LimboBet } from "#maths/games/arcade/limbo";
import { type Minefield, TILES } from "#maths/games/arcade/mines";
import { type Bounce, PLINKO_PAYS, type PlinkoBet, pocketOf } from "#maths/games/arcade/plinko";
import type { ScratchCard } from "#maths/games/arcade/scratch";
import { colourNames, colourPaints, handNames, riskNames } from "./arcade-names.ts";
import type { OutcomeProps } from "./drawings.ts";
import styles from "./outcomes.module.css";
import { PokerCard } from "./poker-card.tsx";

function Note({ children }: { children: ReactNode }): ReactNode {
  return <span className={styles.note}>{children}</span>;
}

export function LimboResult({ outcome, bet }: OutcomeProps<number, LimboBet>): ReactNode {
  const { t } = useLingui();
  const target = bet?.target.toFixed(2);
  return (
    <>
      <strong>{outcome.toFixed(2)}×</strong>
      {bet && <Note>{t`Your target: ${target}×`}</Note>}
    </>
  );
}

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

export function PlinkoResult({ outcome, bet }: OutcomeProps<Bounce[], PlinkoBet>): ReactNode {
  const { t } = useLingui();
  const pocket = pocketOf(outcome) + 1;
  const multiplier = bet && PLINKO_PAYS[bet.risk][pocket - 1];
  const risk = bet && t(riskNames[bet.risk]);
  return (
    <>
      <div aria-hidden>
        {numbersBelow(outcome.length).map((row) =>
          outcome[row] === "L" ? (
            <ArrowDownLeft key={row} size={20} />
          ) : (
            <ArrowDownRight key={row} size={20} />
          ),
        )}
      </div>
      <strong>{t`Pocket ${pocket} from the left`}</strong>
      {bet && <Note>{t`${risk}: it pays ${multiplier}×.`}</Note>}
    </>
  );
}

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

export function PokerResult({ outcome }: OutcomeProps<PokerHand | string[]>): ReactNode {
  const { t } = useLingui();
  if (Array.isArray(outcome)) {
    return (
      <>
        <Cards cards={outcome.slice(0, HAND_SIZE)} />
        <Note>{t`Then these replace the discards, from the left`}</Note>
        <Cards cards={outcome.slice(HAND_SIZE)} />
      </>
    );
  }
  const { dealt, held, final = dealt } = outcome;
  return (
    <>
      <Cards cards={dealt} held={held} />
      <Note>{t`You held the outlined cards, and ended with`}</Note>
      <Cards cards={final} />
      <strong>{t(handNames[handOf(final)])}</strong>
    </>
  );
}

function Cards({ cards, held }: { cards: string[]; held?: number[] }): ReactNode {
  return (
    <ol className={styles.cards}>
      {cards.map((card, place) => (
        <li key={card} data-held={held?.includes(place)}>
          <PokerCard card={card} />
        </li>
      ))}
    </ol>
  );
}
