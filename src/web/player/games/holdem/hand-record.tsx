import { useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { PokerHand } from "#contract/poker";
import { pesos } from "#maths/money";
import { STREETS, type Street } from "#maths/poker/betting";
import { useFormat } from "#player/session/use-format.ts";
import { Fact, Facts } from "#player/ui/layout.tsx";
import { Cards } from "../card-table/cards.tsx";
import styles from "../card-table/hands.module.css";
import { useNames } from "../card-table/use-names.ts";
import type { OwnHand } from "../card-table/use-table.ts";
import { deedNames, rankNames, streetNames } from "./names.ts";

export function HandRecord({ own, children }: { own: OwnHand; children: ReactNode }): ReactNode {
  return (
    own.hand && (
      <Record hand={own.hand} tableName={own.tableName}>
        {children}
      </Record>
    )
  );
}

interface RecordProps {
  hand: PokerHand;
  tableName: string;
  children: ReactNode;
}

function Record({ hand, tableName, children }: RecordProps): ReactNode {
  const { t } = useLingui();
  const { money, signedMoney, dateTime } = useFormat();
  const names = useNames(hand);
  return (
    <>
      {hand.board.length > 0 && <Cards cards={hand.board} isLarge />}
      <ul className={styles.players}>
        {hand.players.map(({ position, cards, best, isFolded }, place) => (
          <li key={position}>
            <span>
              <bdi>{names[place]}</bdi>
              <small>{isFolded ? t`Folded` : best && t(rankNames[best.rank])}</small>
            </span>
            <Cards cards={cards ?? []} />
            <b>{signedMoney(hand.result?.shares[place]?.net ?? 0n)}</b>
          </li>
        ))}
      </ul>
      {children}
      <Facts>
        <Fact label={tableName}>{dateTime(hand.startedAt)}</Fact>
        <Fact label={t`Pot`}>{hand.result?.isVoid ? t`Void` : money(hand.pot)}</Fact>
        <Fact label={t`Rake`}>{money(hand.result?.rake ?? 0n)}</Fact>
      </Facts>
      {STREETS.map((street) => (
        <StreetMoves key={street} hand={hand} street={street} />
      ))}
      <UncalledBet hand={hand} />
    </>
  );
}

function StreetMoves({ hand, street }: { hand: PokerHand; street: Street }): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  const names = useNames(hand);
  const deeds = hand.deeds
    .map((deed, order) => ({ ...deed, order }))
    .filter((deed) => deed.street === street);
  if (deeds.length === 0) return null;
  return (
    <section className={styles.street}>
      <h3>{t(streetNames[street])}</h3>
      {deeds.map(({ order, player, kind, amount, isAllIn }) => (
        <p key={order}>
          <bdi>{names[player]}</bdi>
          <span>
            {isAllIn ? t`All-in` : t(deedNames[kind])} {pesos(amount) > 0n && money(amount)}
          </span>
        </p>
      ))}
    </section>
  );
}

/** The part of a bet that nobody matched is in the moves, but never in the pot. */
function UncalledBet({ hand }: { hand: PokerHand }): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  const names = useNames(hand);
  const { result } = hand;
  if (!result || result.isVoid) return null;

  return hand.players.map(({ position, startedWith, stack }, place) => {
    const { won = "0", net = "0" } = result.shares[place] ?? {};
    const returned = pesos(startedWith) - pesos(stack) - (pesos(won) - pesos(net));
    if (returned <= 0n) return null;
    return (
      <section key={position} className={styles.street}>
        <h3>{t`Uncalled bet returned`}</h3>
        <p>
          <bdi>{names[place]}</bdi>
          <span>{money(returned)}</span>
        </p>
      </section>
    );
  });
}
