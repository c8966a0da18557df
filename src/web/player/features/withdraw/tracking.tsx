import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import { Trans, useLingui } from "@lingui/react/macro";
import { Check, Hourglass, Info, type LucideIcon, Send, Undo2, X } from "lucide-react";
import type { ReactNode } from "react";
import type { Withdrawal, WithdrawalStatus } from "#contract/withdrawals";
import { useFormat } from "#player/session/use-format.ts";
import { Button } from "#player/ui/button.tsx";
import { confirmDialog } from "#player/ui/confirm-store.ts";
import { CopyButton } from "#player/ui/copy-button.tsx";
import { Callout, Card, Fact, Facts } from "#player/ui/layout.tsx";
import { RefusalNote } from "#player/ui/refusal-link.tsx";
import { ReportLink } from "#player/ui/report-link.tsx";
import { EmptyState, Loaded, Skeleton } from "#player/ui/states.tsx";
import { useCancelWithdrawal, useWithdrawal } from "./use-withdrawals.ts";
import styles from "./withdraw.module.css";

type Outcome = [LucideIcon, title: MessageDescriptor, text: MessageDescriptor];

const BACK = msg`The whole amount is back in your balance.`;
const IN_REVIEW: Outcome = [
  Hourglass,
  msg`Withdrawal requested`,
  msg`A cashier is reviewing it. This page updates by itself.`,
];

const OUTCOMES: Record<WithdrawalStatus, Outcome> = {
  requested: IN_REVIEW,
  escalated: IN_REVIEW,
  approved: [Check, msg`Withdrawal approved`, msg`It is next in line to be sent.`],
  sending: [Send, msg`On its way`, msg`The money stays on hold until the transfer is confirmed.`],
  paid: [Check, msg`Withdrawal paid`, msg`The money has been sent to your account.`],
  cancelled: [Undo2, msg`You cancelled this withdrawal`, BACK],
  rejected: [X, msg`This withdrawal was declined`, BACK],
  failed: [X, msg`The transfer failed`, BACK],
  reversed: [Undo2, msg`The transfer came back`, BACK],
};

const STEPS = [msg`Requested`, msg`Approved`, msg`Sending`, msg`Paid`];
const STEP_REACHED: Partial<Record<WithdrawalStatus, number>> = {
  requested: 0,
  escalated: 0,
  approved: 1,
  sending: 2,
  paid: 3,
};

export function Tracking({ id }: { id: string }): ReactNode {
  const { t } = useLingui();
  return (
    <Loaded query={useWithdrawal(id)} skeleton={<Skeleton height={420} />}>
      {(withdrawal) => {
        const [Icon, title, text] = OUTCOMES[withdrawal.status];
        return (
          <>
            <EmptyState icon={<Icon />} title={t(title)}>
              {t(text)}
            </EmptyState>
            <Progress reached={STEP_REACHED[withdrawal.status]} />
            {withdrawal.note && <Callout icon={<Info size={20} />}>{withdrawal.note}</Callout>}
            <Summary withdrawal={withdrawal} />
            <Cancel withdrawal={withdrawal} />
            <ReportLink kind="payment" id={id} />
          </>
        );
      }}
    </Loaded>
  );
}

function Progress({ reached }: { reached?: number }): ReactNode {
  const { t } = useLingui();
  if (reached === undefined) return null;
  return (
    <ol className={styles.progress}>
      {STEPS.map((step, index) => (
        <li
          key={step.id}
          data-reached={index <= reached || undefined}
          aria-current={index === reached && "step"}
        >
          {t(step)}
        </li>
      ))}
    </ol>
  );
}

function Summary({ withdrawal }: { withdrawal: Withdrawal }): ReactNode {
  const { t } = useLingui();
  const { money, dateTime } = useFormat();
  const { id, amount, fee, net, destination, createdAt, paidAt, closingReference } = withdrawal;
  const isCharged = withdrawal.status in STEP_REACHED;
  return (
    <Card>
      <Facts>
        <Fact label={t`Amount`}>{money(amount)}</Fact>
        {isCharged && <Fact label={t`Fee`}>{money(fee)}</Fact>}
        {isCharged && <Fact label={t`After the fee`}>{money(net)}</Fact>}
        <Fact label={t`To`}>{destination}</Fact>
        <Fact label={t`Requested`}>{dateTime(createdAt)}</Fact>
        {paidAt && <Fact label={t`Paid`}>{dateTime(paidAt)}</Fact>}
        {paidAt && closingReference && <Fact label={t`Transfer`}>{closingReference}</Fact>}
        <Fact label={t`Reference`}>
          <small>{id}</small>
          <CopyButton text={id} label={t`Copy the reference`} />
        </Fact>
      </Facts>
    </Card>
  );
}

function Cancel({ withdrawal: { id, canCancel } }: { withdrawal: Withdrawal }): ReactNode {
  const { t } = useLingui();
  const cancel = useCancelWithdrawal(id);

  async function ask(): Promise<void> {
    const isSure = await confirmDialog({
      title: t`Stop this withdrawal?`,
      message: t`The money goes back to your balance instead of to your account.`,
      confirmLabel: t`Stop it`,
    });
    if (isSure) cancel.mutate();
  }

  return (
    <>
      <RefusalNote error={cancel.error} />
      {canCancel && (
        <Button variant="outline" busy={cancel.isPending} onClick={ask}>
          <Trans>Cancel this withdrawal</Trans>
        </Button>
      )}
    </>
  );
}
