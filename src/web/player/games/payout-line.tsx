import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { wholeCentavos } from "#maths/money";
import { useFormat } from "#player/session/use-format.ts";
import styles from "./game.module.css";
import { useCountUp } from "./use-count-up.ts";

const COUNT_UP_TIME = 700;

/** Only a payout above the stake is called a win, counted up or lit. */
export function PayoutLine({ stake, payout }: { stake: bigint; payout: bigint }): ReactNode {
  const { money, exactMoney } = useFormat();
  const isWin = wholeCentavos(payout) > stake;
  const counted = money(useCountUp(payout, isWin ? COUNT_UP_TIME : 0));
  const [amount, staked] = [
    wholeCentavos(payout) === 0n ? exactMoney(payout) : money(payout),
    money(stake),
  ];

  if (payout === 0n) return <Trans>No win</Trans>;
  if (!isWin) {
    return (
      <Trans>
        {amount} back from {staked}
      </Trans>
    );
  }
  return (
    <>
      <span className="visually-hidden">
        <Trans>Win {amount}</Trans>
      </span>
      <strong className={styles.win} aria-hidden>
        <Trans>Win {counted}</Trans>
      </strong>
    </>
  );
}
