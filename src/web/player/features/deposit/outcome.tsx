import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import { useLingui } from "@lingui/react/macro";
import {
  Check,
  CirclePause,
  Hourglass,
  type LucideIcon,
  ReceiptText,
  TimerOff,
  TriangleAlert,
  Undo2,
  X,
} from "lucide-react";
import type { ReactNode } from "react";
import type { DepositStatus, HoldReason } from "#contract/deposits";
import { EmptyState } from "#player/ui/states.tsx";

const IF_PAID = msg`If you did pay, the money is credited as soon as it reaches us.`;

const OUTCOMES: Record<
  DepositStatus,
  [LucideIcon, title: MessageDescriptor, text: MessageDescriptor]
> = {
  paid: [Check, msg`Deposit received`, msg`It is in your balance now.`],
  pending: [
    Hourglass,
    msg`Waiting for your payment`,
    msg`This page updates by itself once you have paid.`,
  ],
  review: [
    ReceiptText,
    msg`A cashier is checking it`,
    msg`You can leave this page. We message you when it is done.`,
  ],
  held: [
    CirclePause,
    msg`Your payment is on hold`,
    msg`We have the money. A cashier will credit it or send it back.`,
  ],
  failed: [X, msg`The payment was not made`, msg`Nothing was charged.`],
  expired: [TimerOff, msg`This deposit has expired`, IF_PAID],
  cancelled: [X, msg`You cancelled this deposit`, IF_PAID],
  rejected: [
    X,
    msg`This deposit was not accepted`,
    msg`If you did pay, report a problem and we will look again.`,
  ],
  returned: [Undo2, msg`Your payment was sent back`, msg`It was not added to your balance.`],
};

const HOLD_REASONS: Record<HoldReason, MessageDescriptor> = {
  wrong_amount: msg`The amount paid is not the amount you entered.`,
  wrong_currency: msg`It was paid in another currency.`,
  second_payment: msg`It is a second payment for one deposit.`,
  protection: msg`A limit or a break on your account does not allow it.`,
};

export function Outcome({
  status,
  holdReason,
}: {
  status: DepositStatus;
  holdReason?: HoldReason | null;
}): ReactNode {
  const { t } = useLingui();
  const [Icon, title, text] = OUTCOMES[status];
  return (
    <EmptyState icon={<Icon />} title={t(title)}>
      {status === "held" && holdReason && `${t(HOLD_REASONS[holdReason])} `}
      {t(text)}
    </EmptyState>
  );
}

/** A transfer that must no longer be sent. Nothing reports one that was, but its receipt. */
export function ClosedTransfer({ status }: { status: DepositStatus }): ReactNode {
  const { t } = useLingui();
  const [, title] = OUTCOMES[status];
  return (
    <EmptyState
      icon={<TriangleAlert />}
      title={status === "pending" ? t`Our payment details have changed` : t(title)}
    >
      {t`Do not send money for it now. If you already have, add the receipt below, and a cashier will check it.`}
    </EmptyState>
  );
}
