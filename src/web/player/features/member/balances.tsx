import { Trans, useLingui } from "@lingui/react/macro";
import { HandCoins, Wallet } from "lucide-react";
import type { ReactNode } from "react";
import { pesos } from "#maths/money";
import { useWallet } from "#player/session/use-member.ts";
import { Balance, BalanceToggle } from "#player/ui/balance.tsx";
import { ButtonLink } from "#player/ui/button.tsx";
import styles from "./member.module.css";

export function Balances(): ReactNode {
  const { t } = useLingui();
  const wallet = useWallet().data;
  const occasional = [
    { label: t`On hold`, amount: wallet?.held },
    { label: t`Owed`, amount: wallet?.debt },
  ];
  const parts = [
    { label: t`Cash`, amount: wallet?.cash },
    { label: t`Bonus`, amount: wallet?.bonus },
    ...occasional.filter(({ amount }) => amount && pesos(amount) > 0n),
  ];

  return (
    <div className={styles.balances}>
      <div className={styles.total}>
        <small>
          <Trans>Total balance</Trans>
        </small>
        <Balance amount={wallet?.sumBalance} className={styles.amount} />
        <BalanceToggle />
      </div>
      <dl className={styles.parts}>
        {parts.map(({ label, amount }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              <Balance amount={amount} />
            </dd>
          </div>
        ))}
      </dl>
      <div className={styles.cashier}>
        <ButtonLink href="/m/voucherCenter" access="real-member" wide>
          <Wallet size={20} />
          <Trans>Deposit</Trans>
        </ButtonLink>
        <ButtonLink href="/m/withdraw" access="real-member" variant="outline" wide>
          <HandCoins size={20} />
          <Trans>Withdraw</Trans>
        </ButtonLink>
      </div>
    </div>
  );
}
