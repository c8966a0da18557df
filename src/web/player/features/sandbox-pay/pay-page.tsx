import { Trans, useLingui } from "@lingui/react/macro";
import { FlaskConical, Info } from "lucide-react";
import type { ReactNode } from "react";
import { useFormat } from "#player/session/use-format.ts";
import { useStatus } from "#player/session/use-status.ts";
import { Button, ButtonLink } from "#player/ui/button.tsx";
import type { PageProps } from "#player/ui/feature.tsx";
import { Callout, Card, Fact, Facts, Page } from "#player/ui/layout.tsx";
import { Loaded } from "#player/ui/states.tsx";
import styles from "./pay-page.module.css";
import { type Payment, useFinishPayment, useSandboxPayment } from "./use-sandbox-payment.ts";

export function PayPage({ params: { id = "" } }: PageProps): ReactNode {
  return (
    <Page className={styles.page}>
      <h1 className={styles.title}>
        <FlaskConical size={28} />
        <Trans>Sandbox payment</Trans>
      </h1>
      <Callout icon={<Info size={20} />}>
        <Trans>This sandbox stands in for a payment provider. No real money moves.</Trans>
      </Callout>
      <Loaded query={useSandboxPayment(id)}>
        {(payment) => <Checkout id={id} payment={payment} />}
      </Loaded>
    </Page>
  );
}

function Checkout({ id, payment }: { id: string; payment: Payment }): ReactNode {
  const { t } = useLingui();
  const amount = useFormat().money(payment.amount);
  const statuses = {
    pending: t`Waiting for you`,
    paid: t`Paid`,
    declined: t`Declined`,
    expired: t`Expired`,
    cancelled: t`Cancelled`,
  };
  return (
    <Card>
      <p className={styles.amount}>{amount}</p>
      <Facts>
        <Fact label={t`Merchant`}>{useStatus().info.brand.name}</Fact>
        <Fact label={t`Reference`}>
          <small>{id}</small>
        </Fact>
        <Fact label={t`Status`}>{statuses[payment.status]}</Fact>
      </Facts>
      {payment.status === "pending" && <Choices id={id} amount={amount} />}
      {payment.status === "expired" && <PayLate id={id} />}
      {payment.status !== "pending" && (
        <ButtonLink href={payment.returnPath} variant="outline">
          <Trans>Return to the site</Trans>
        </ButtonLink>
      )}
    </Card>
  );
}

function Choices({ id, amount }: { id: string; amount: string }): ReactNode {
  const finish = useFinishPayment(id);
  const isLocked = finish.isPending || finish.isSuccess;
  return (
    <>
      <Button
        size="large"
        disabled={isLocked}
        busy={isLocked && finish.variables === "pay"}
        onClick={() => finish.mutate("pay")}
      >
        <Trans>Pay {amount}</Trans>
      </Button>
      <Button variant="quiet" disabled={isLocked} onClick={() => finish.mutate("decline")}>
        <Trans>Decline</Trans>
      </Button>
      <Button variant="quiet" disabled={isLocked} onClick={() => finish.mutate("expire")}>
        <Trans>Let it expire</Trans>
      </Button>
    </>
  );
}

function PayLate({ id }: { id: string }): ReactNode {
  const finish = useFinishPayment(id);
  return (
    <Button
      size="large"
      busy={finish.isPending || finish.isSuccess}
      onClick={() => finish.mutate("pay")}
    >
      <Trans>Pay late</Trans>
    </Button>
  );
}
