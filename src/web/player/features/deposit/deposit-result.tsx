import { Trans, useLingui } from "@lingui/react/macro";
import { Info } from "lucide-react";
import type { ReactNode } from "react";
import type { Deposit } from "#contract/deposits";
import { pesos } from "#maths/money";
import { HOME } from "#player/session/navigation.ts";
import { useFormat } from "#player/session/use-format.ts";
import { Button, ButtonLink } from "#player/ui/button.tsx";
import { CopyButton } from "#player/ui/copy-button.tsx";
import { Callout, Card, Fact, Facts } from "#player/ui/layout.tsx";
import { ReportLink } from "#player/ui/report-link.tsx";
import { Loaded, Skeleton } from "#player/ui/states.tsx";
import { ClosedTransfer, Outcome } from "./outcome.tsx";
import { QrCard } from "./qr-card.tsx";
import { PayeeCard, TransferForm } from "./transfer.tsx";
import { type OwnDeposit, useCancelDeposit, useDeposit } from "./use-deposits.ts";

export function DepositResult({ id }: { id: string }): ReactNode {
  return (
    <Loaded query={useDeposit(id)} skeleton={<Skeleton height={420} />}>
      {(deposit) => <DepositDetails deposit={deposit} />}
    </Loaded>
  );
}

export function DepositDetails({ deposit }: { deposit: OwnDeposit }): ReactNode {
  const { id, status, payee, qrCode, note, isPayeeWithdrawn } = deposit;
  const takesReceipt = payee && ["pending", "expired", "cancelled"].includes(status);
  const isTransferring = payee && status === "pending" && !isPayeeWithdrawn;

  return (
    <>
      {isTransferring && <PayeeCard payee={payee} amount={deposit.amount} />}
      {qrCode && <QrCard code={qrCode} amount={deposit.amount} />}
      {!isTransferring &&
        !qrCode &&
        (takesReceipt ? <ClosedTransfer status={status} /> : <Outcome {...deposit} />)}
      {note && <Callout icon={<Info size={20} />}>{note}</Callout>}
      {takesReceipt && <TransferForm id={id} isAwaited={Boolean(isTransferring)} />}
      {!isTransferring && <Summary deposit={deposit} />}
      {status === "pending" ? <Unpaid deposit={deposit} /> : <NextStep deposit={deposit} />}
      <ReportLink kind="payment" id={id} />
    </>
  );
}

function Summary({ deposit }: { deposit: Deposit }): ReactNode {
  const { t } = useLingui();
  const { money, dateTime } = useFormat();
  return (
    <Card>
      <Facts>
        <Fact label={t`Amount`}>{money(deposit.amount)}</Fact>
        {pesos(deposit.fee) > 0n && <Fact label={t`Fee`}>{money(deposit.fee)}</Fact>}
        <Fact label={t`Method`}>{deposit.methodName}</Fact>
        <Fact label={t`Started`}>{dateTime(deposit.createdAt)}</Fact>
        {deposit.transferReference && (
          <Fact label={t`Your transfer`}>{deposit.transferReference}</Fact>
        )}
        <Fact label={t`Reference`}>
          <small>{deposit.id}</small>
          <CopyButton text={deposit.id} label={t`Copy the reference`} />
        </Fact>
      </Facts>
    </Card>
  );
}

function Unpaid({ deposit: { id, payUrl } }: { deposit: Deposit }): ReactNode {
  const cancel = useCancelDeposit(id);
  return (
    <>
      {payUrl && (
        <Button size="large" onClick={() => location.assign(payUrl)}>
          <Trans>Continue to payment</Trans>
        </Button>
      )}
      <Button variant="outline" busy={cancel.isPending} onClick={() => cancel.mutate()}>
        <Trans>Cancel this deposit</Trans>
      </Button>
    </>
  );
}

function NextStep({ deposit: { status } }: { deposit: Deposit }): ReactNode {
  if (status === "review" || status === "held") return null;
  return (
    <ButtonLink size="large" href={status === "paid" ? HOME : "/m/voucherCenter"}>
      {status === "paid" ? <Trans>Go to the games</Trans> : <Trans>Start a new deposit</Trans>}
    </ButtonLink>
  );
}
