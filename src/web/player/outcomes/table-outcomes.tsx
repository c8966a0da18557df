import { useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { Slip } from "#contract/tables";
import { pesos } from "#maths/money";
import { type Coup, pointsOf } from "#maths/tables/baccarat";
import { totalOf } from "#maths/tables/sic-bo";
import { payoutOf } from "#maths/tables/table-maths";
import type { BingoId, TableId } from "#maths/tables/timetable";
import { bingoVersions, mathsOf } from "#maths/tables/versions";
import { useFormat } from "#player/session/use-format.ts";
import type { OutcomeProps } from "./drawings.ts";
import { PokerCard } from "./poker-card.tsx";
import { useSpotName } from "./table-names.ts";
import styles from "./table-pieces.module.css";
import { Ball, BingoCards, Dice, Pocket } from "./table-pieces.tsx";

export function BaccaratResult(props: OutcomeProps<Coup, Slip>): ReactNode {
  const nameOf = useSpotName();
  return (
    <>
      <div className={styles.hands}>
        {(["player", "banker"] as const).map((side) => {
          const cards = props.outcome[side].map((card, place) => ({ card, place }));
          return (
            <div key={side}>
              <b>{`${nameOf(side)} ${pointsOf(props.outcome[side])}`}</b>
              <div className={styles.hand}>
                {cards.map(({ card, place }) => (
                  <PokerCard key={place} card={card} />
                ))}
              </div>
            </div>
          );
        })}
      </div>
      <PaidChips {...props} />
    </>
  );
}

export function RouletteResult(props: OutcomeProps<number, Slip>): ReactNode {
  return (
    <>
      <span className={styles.medium}>
        <Pocket number={props.outcome} />
      </span>
      <PaidChips {...props} />
    </>
  );
}

export function SicBoResult(props: OutcomeProps<number[], Slip>): ReactNode {
  const nameOf = useSpotName();
  return (
    <>
      <span className={styles.large}>
        <Dice faces={props.outcome} />
      </span>
      <b>{nameOf(`total-${totalOf(props.outcome)}`)}</b>
      <PaidChips {...props} />
    </>
  );
}

export function BingoResult(props: OutcomeProps<number[], Slip>): ReactNode {
  const { gameId, mathsVersion, outcome: balls, bet } = props;
  const { prizes = [] } = bingoVersions[gameId as BingoId][mathsVersion - 1] ?? {};
  const cards = bet?.chips.map(({ card = [] }) => card) ?? [];
  return (
    <>
      <div className={styles.balls}>
        {balls.map((number) => (
          <Ball key={number} number={number} />
        ))}
      </div>
      {bet && <BingoCards cards={cards} balls={balls} prizes={prizes} />}
    </>
  );
}

export function DealtCard({ outcome }: OutcomeProps<number[]>): ReactNode {
  return <BingoCards cards={[outcome]} balls={[]} prizes={[]} />;
}

function PaidChips({ gameId, mathsVersion, outcome, bet }: OutcomeProps<unknown, Slip>): ReactNode {
  const { t } = useLingui();
  const { exactMoney } = useFormat();
  const nameOf = useSpotName();
  if (!bet) return null;
  const maths = mathsOf(gameId as TableId, mathsVersion);
  const lines = bet.chips.map(({ spot, stake }, place) => ({
    place,
    name: nameOf(spot),
    staked: exactMoney(stake),
    paid: exactMoney(payoutOf(maths, [{ spot, stake: pesos(stake) }], outcome)),
  }));
  return (
    <ul className={styles.chips}>
      {lines.map(({ place, name, staked, paid }) => (
        <li key={place}>
          <span>{t`${staked} on ${name}`}</span>
          <b>{t`Pays ${paid}`}</b>
        </li>
      ))}
    </ul>
  );
}
