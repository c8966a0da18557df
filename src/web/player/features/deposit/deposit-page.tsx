import { Trans, useLingui } from "@lingui/react/macro";
import { History, Hourglass, Landmark, ShieldCheck } from "lucide-react";
import { type ReactNode, Suspense } from "react";
import { useSearchParams } from "wouter";
import type { Deposit, MethodTerms } from "#contract/deposits";
import { useFormat } from "#player/session/use-format.ts";
import { useSaferPlay } from "#player/session/use-safer-play.ts";
import { ButtonLink } from "#player/ui/button.tsx";
import { Slot } from "#player/ui/feature.tsx";
import { Page, Stack } from "#player/ui/layout.tsx";
import { List, Row } from "#player/ui/list.tsx";
import { MethodPicker } from "#player/ui/method-picker.tsx";
import { OnBreak } from "#player/ui/on-break.tsx";
import { EmptyState, Loaded, Skeleton } from "#player/ui/states.tsx";
import styles from "./deposit.module.css";
import { DepositForm } from "./deposit-form.tsx";
import { DepositResult } from "./deposit-result.tsx";
import { type DepositOptions, pageOf, useDepositOptions } from "./use-deposits.ts";
import { VoucherForm } from "./voucher-form.tsx";

export function DepositPage(): ReactNode {
  const [query] = useSearchParams();
  const depositId = query.get("deposit");
  return <Page>{depositId ? <DepositResult id={depositId} /> : <NewDeposit />}</Page>;
}

function NewDeposit(): ReactNode {
  return (
    <Loaded query={useDepositOptions()} skeleton={<Skeleton height={420} />}>
      {(options) => (
        <>
          <Unfinished deposits={options.unfinished} />
          {options.mayDeposit ? <Offer options={options} /> : <Stopped />}
          <Links offersLimits={options.isFirst && options.mayDeposit} />
        </>
      )}
    </Loaded>
  );
}

function Stopped(): ReactNode {
  const { data } = useSaferPlay();
  if (!data) return <Skeleton height={280} />;
  if (data.break) return <OnBreak {...data.break} />;
  const withdraw = (
    <ButtonLink href="/m/withdraw" variant="outline">
      <Trans>Withdraw</Trans>
    </ButtonLink>
  );
  return (
    <EmptyState icon={<Landmark />} title={<Trans>Deposits are stopped</Trans>} action={withdraw}>
      <Trans>This account cannot deposit or play. Your money is still yours.</Trans>
    </EmptyState>
  );
}

function Offer({ options }: { options: DepositOptions }): ReactNode {
  return (
    <>
      {options.isFirst && <LimitOffer />}
      {/* The form waits for the offers above it, so that it never moves under a finger. */}
      <Suspense fallback={<Skeleton height={420} />}>
        <Slot name="deposit" />
        <Steps options={options} />
      </Suspense>
    </>
  );
}

function Steps({ options: { list, unfinished } }: { options: DepositOptions }): ReactNode {
  const { t } = useLingui();
  const [query, setQuery] = useSearchParams();
  const method = list.find((offered) => offered.method === query.get("method")) ?? list[0];
  if (!method) return <NoMethods />;

  const details: Record<string, string> = {
    sandbox: t`A pretend payment. No real money moves.`,
    qrph: t`A code for any bank or e-wallet app`,
    voucher: t`Enter a prepaid code`,
    transfer: t`Send it yourself, then add the receipt`,
  };
  const optionOf = ({ method: value, name, channel }: MethodTerms) => ({
    value,
    channel,
    title: name,
    detail: details[channel] ?? t`Instant, from your e-wallet`,
  });
  const isVoucher = method.channel === "voucher";
  return (
    <Stack className={styles.form}>
      <h2 className={styles.step}>{t`Payment method`}</h2>
      <MethodPicker
        label={t`Payment method`}
        className={styles.method}
        options={list.map(optionOf)}
        value={method.method}
        onChange={(picked) => setQuery({ method: picked }, { replace: true })}
      />
      <h2 className={styles.step}>{isVoucher ? t`Your code` : t`How much`}</h2>
      <section className={styles.amount}>
        {isVoucher ? <VoucherForm /> : <DepositForm method={method} unfinished={unfinished[0]} />}
      </section>
    </Stack>
  );
}

function Unfinished({ deposits }: { deposits: Deposit[] }): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  if (deposits.length === 0) return null;
  return (
    <List>
      {deposits.map((deposit) => (
        <Row
          key={deposit.id}
          icon={<Hourglass />}
          title={`${money(deposit.amount)} · ${deposit.methodName}`}
          detail={
            deposit.status === "review"
              ? t`A cashier is checking it`
              : t`Unfinished. Tap to continue.`
          }
          href={pageOf(deposit)}
        />
      ))}
    </List>
  );
}

function LimitOffer(): ReactNode {
  const { t } = useLingui();
  return (
    <List>
      <Row
        icon={<ShieldCheck />}
        title={t`Set your limits first?`}
        detail={t`Decide what you can afford before your first deposit.`}
        href="/m/saferPlay?edit=deposit"
      />
    </List>
  );
}

function Links({ offersLimits }: { offersLimits: boolean }): ReactNode {
  const { t } = useLingui();
  return (
    <List>
      {!offersLimits && (
        <Row
          icon={<ShieldCheck />}
          title={t`Safer play`}
          detail={t`Limits, time-out and help`}
          href="/m/saferPlay"
        />
      )}
      <Row icon={<History />} title={t`Deposit history`} href="/m/records/deposits" />
    </List>
  );
}

function NoMethods(): ReactNode {
  const support = (
    <ButtonLink href="/m/service" variant="outline">
      <Trans>Customer service</Trans>
    </ButtonLink>
  );
  return (
    <EmptyState icon={<Landmark />} title={<Trans>Deposits are closed</Trans>} action={support}>
      <Trans>This site has no deposit method switched on.</Trans>
    </EmptyState>
  );
}
