import { useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { TongitsHand } from "#contract/tongits";
import { cardText } from "#maths/games/card-text";
import { useFormat } from "#player/session/use-format.ts";
import { Fact, Facts } from "#player/ui/layout.tsx";
import styles from "../card-table/hands.module.css";
import { useNames } from "../card-table/use-names.ts";
import type { OwnHand } from "../card-table/use-table.ts";
import { deedNames } from "./names.ts";
import { Showdown } from "./showdown.tsx";

export function HandRecord({ own, children }: { own: OwnHand; children: ReactNode }): ReactNode {
  const { t } = useLingui();
  const { money, dateTime } = useFormat();
  const { tongits: hand, tableName } = own;
  if (!hand) return null;
  return (
    <>
      <Showdown hand={hand} />
      {children}
      <Facts>
        <Fact label={tableName}>{dateTime(hand.startedAt)}</Fact>
        <Fact label={t`Stake`}>{money(hand.stake)}</Fact>
        {hand.ending && <Fact label={t`Pot of antes`}>{money(hand.pot)}</Fact>}
        <Fact label={t`Rake`}>{money(hand.result?.rake ?? 0n)}</Fact>
      </Facts>
      <Moves hand={hand} />
    </>
  );
}

function Moves({ hand }: { hand: TongitsHand }): ReactNode {
  const { t } = useLingui();
  const names = useNames(hand);
  const deeds = hand.deeds.map((deed, order) => ({ ...deed, order }));
  return (
    <section className={styles.street}>
      <h3>{t`Moves`}</h3>
      {deeds.map(({ order, player, kind, cards }) => (
        <p key={order}>
          <bdi>{names[player]}</bdi>
          <span>{[t(deedNames[kind]), ...cards.map(cardText)].join(" ")}</span>
        </p>
      ))}
    </section>
  );
}
