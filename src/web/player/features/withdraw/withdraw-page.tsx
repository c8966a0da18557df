import { Trans, useLingui } from "@lingui/react/macro";
import { CreditCard, History, Hourglass, ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import { useSearchParams } from "wouter";
import type { Withdrawal, WithdrawalOverview } from "#contract/withdrawals";
import { useFormat } from "#player/session/use-format.ts";
import { Card, Page } from "#player/ui/layout.tsx";
import { List, Row } from "#player/ui/list.tsx";
import { Loaded, Skeleton } from "#player/ui/states.tsx";
import { Conditions } from "./conditions.tsx";
import { Tracking } from "./tracking.tsx";
import { pageOf, useOverview } from "./use-withdrawals.ts";
import styles from "./withdraw.module.css";
import { WithdrawForm } from "./withdraw-form.tsx";

export function WithdrawPage(): ReactNode {
  const [query] = useSearchParams();
  const id = query.get("withdrawal");
  return <Page>{id ? <Tracking id={id} /> : <NewWithdrawal />}</Page>;
}

function NewWithdrawal(): ReactNode {
  const { t } = useLingui();
  return (
    <Loaded query={useOverview()} skeleton={<Skeleton height={420} />}>
      {(overview) => {
        const isBlocked = overview.conditions.some(({ blocks }) => blocks);
        return (
          <>
            <Figures overview={overview} />
            <UnderWay withdrawals={overview.open} />
            {isBlocked && <h2 className={styles.heading}>{t`Before you can withdraw`}</h2>}
            <Conditions conditions={overview.conditions} />
            {!isBlocked && <WithdrawForm overview={overview} />}
            <List>
              <Row icon={<CreditCard />} title={t`Payout accounts`} href="/m/withdraw/accounts" />
              <Row icon={<History />} title={t`Withdrawal history`} href="/m/records/withdrawals" />
              <Row icon={<ShieldCheck />} title={t`Safer play`} href="/m/saferPlay" />
            </List>
          </>
        );
      }}
    </Loaded>
  );
}

function Figures({ overview }: { overview: WithdrawalOverview }): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  const parts = [
    [t`Cash`, money(overview.cash)],
    [t`Limit left today`, money(overview.leftToday)],
    [t`Requests left`, overview.requestsLeftToday],
  ];
  return (
    <Card featured>
      <p className={styles.withdrawable}>
        <Trans>Withdrawable</Trans>
        <strong>{money(overview.withdrawable)}</strong>
      </p>
      <dl className={styles.figures}>
        {parts.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}

function UnderWay({ withdrawals }: { withdrawals: Withdrawal[] }): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  if (withdrawals.length === 0) return null;
  return (
    <List>
      {withdrawals.map((withdrawal) => (
        <Row
          key={withdrawal.id}
          icon={<Hourglass />}
          title={`${money(withdrawal.amount)} · ${withdrawal.destination}`}
          detail={t`In progress. Tap to track it.`}
          href={pageOf(withdrawal)}
        />
      ))}
    </List>
  );
}
