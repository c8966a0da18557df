import { useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { Slip } from "#contract/tables";
import { mathsOf, type TableId } from "#maths/games/table-games";
import { pesos } from "#maths/money";
import { payoutOf } from "#maths/tables/table-maths";
import { useFormat } from "#player/session/use-format.ts";
import type { OutcomeProps } from "../game-view.ts";
import { useSpotName } from "../pieces/table-names.ts";
import styles from "../pieces/table-pieces.module.css";

export function PaidChips({
  gameId,
  mathsVersion,
  outcome,
  bet,
}: OutcomeProps<unknown, Slip>): ReactNode {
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
