import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import { Trans, useLingui } from "@lingui/react/macro";
import { Check, Hourglass, TimerOff, X } from "lucide-react";
import type { ReactNode } from "react";
import type { Deposit, DepositStatus } from "#contract/deposits";
import { HOME } from "#player/session/navigation.ts";
import { useFormat } from "#player/session/use-format.ts";
import { Button, ButtonLink } from "#player/ui/button.tsx";
import { CopyButton } from "#player/ui/copy-button.tsx";
import { Card, Fact, Facts } from "#player/ui/layout.tsx";
import { ReportLink } from "#player/ui/report-link.tsx";
import { EmptyState, Loaded, Skeleton } from "#player/ui/states.tsx";
import { useDeposit } from "./use-deposits.ts";

const outcomes: Record<
  DepositStatus,
  { icon: ReactNode; title: MessageDescriptor; text: MessageDescriptor }
> = {
  paid: { icon: <Check />, title: msg`Deposit received`, text: msg`It is in your balance now.` },
  pending: {
    icon: <Hourglass />,
    title: msg`Waiting for your payment`,
    text: msg`This page updates by itself once you have paid.`,
  },
  failed: { icon: <X />, title: msg`The payment was not made`, text: msg`Nothing was charged.` },
  expired: {
    icon: <TimerOff />,
    title: msg`This deposit has expired`,
    text: msg`If you did pay, the money is credited as soon as it reaches us.`,
  },
};

export function DepositResult({ id }: { id: string }): ReactNode {
  return (
    <Loaded query={useDeposit(id)} skeleton={<Skeleton height={420} />}>
      {(deposit) => <Receipt deposit={deposit} />}
    </Loaded>
  );
}

function Receipt({ deposit }: { deposit: Deposit }): ReactNode {
  const { t } = useLingui();
  const { money, dateTime } = useFormat();
  const { icon, title, text } = outcomes[deposit.status];
  return (
    <>
      <EmptyState icon={icon} title={t(title)}>
        {t(text)}
      </EmptyState>
      <Card>
        <Facts>
          <Fact label={t`Amount`}>{money(deposit.amount)}</Fact>
          <Fact label={t`Started`}>{dateTime(deposit.createdAt)}</Fact>
          <Fact label={t`Reference`}>
            <small>{deposit.id}</small>
            <CopyButton text={deposit.id} label={t`Copy the reference`} />
          </Fact>
        </Facts>
      </Card>
      <NextStep deposit={deposit} />
      <ReportLink kind="payment" id={deposit.id} />
    </>
  );
}

function NextStep({ deposit: { status, payUrl } }: { deposit: Deposit }): ReactNode {
  if (status === "pending" && payUrl) {
    return (
      <Button size="large" onClick={() => location.assign(payUrl)}>
        <Trans>Continue to payment</Trans>
      </Button>
    );
  }
  return (
    <ButtonLink size="large" href={status === "paid" ? HOME : "/m/voucherCenter"}>
      {status === "paid" ? <Trans>Go to the games</Trans> : <Trans>Start a new deposit</Trans>}
    </ButtonLink>
  );
}
