import { Trans, useLingui } from "@lingui/react/macro";
import { FlaskConical, ShieldCheck } from "lucide-react";
import { type FormEvent, type ReactNode, useRef, useState } from "react";
import { pesos, toDecimal } from "#maths/money";
import { readTypedAmount } from "#maths/typed-amount";
import { useFormat } from "#player/session/use-format.ts";
import { useStatus } from "#player/session/use-status.ts";
import { amountProblems } from "#player/ui/amount-problems.ts";
import { Button, ButtonLink } from "#player/ui/button.tsx";
import { TextField } from "#player/ui/field.tsx";
import { Callout, Card, Form, Tag } from "#player/ui/layout.tsx";
import { Chips } from "#player/ui/tabs.tsx";
import { errorMessage } from "#shared/i18n.ts";
import styles from "./deposit.module.css";
import { type DepositMethod, useStartDeposit } from "./use-deposits.ts";

const QUICK_AMOUNTS = ["100", "200", "500", "1,000", "2,000", "5,000"];

export function DepositForm({ method }: { method: DepositMethod }): ReactNode {
  const { t } = useLingui();
  const { money, symbol } = useFormat();
  const [typed, setTyped] = useState("");
  const [error, setError] = useState<string>();
  const field = useRef<HTMLInputElement>(null);
  const start = useStartDeposit();
  const reading = readTypedAmount(typed, useStatus().currency);
  const [minimum, maximum] = [money(method.minimum), money(method.maximum)];
  const amount = reading.ok && money(reading.amount);

  function change(text: string): void {
    setTyped(text);
    setError(undefined);
  }

  function fail(message: string): void {
    setError(message);
    field.current?.focus();
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (!reading.ok) fail(t(amountProblems[reading.problem]));
    else if (reading.amount < pesos(method.minimum)) fail(t`The minimum deposit is ${minimum}.`);
    else if (reading.amount > pesos(method.maximum)) fail(t`The maximum deposit is ${maximum}.`);
    else pay(toDecimal(reading.amount));
  }

  function pay(decimal: string): void {
    start.mutate(
      { method: method.method, amount: decimal },
      {
        onSuccess: ({ payUrl }) => payUrl && location.assign(payUrl),
        onError: (cause) => fail(errorMessage(cause)),
      },
    );
  }

  return (
    <Form className={styles.form} onSubmit={submit}>
      <h2 className={styles.step}>{t`Payment method`}</h2>
      <SandboxMethod />
      <h2 className={styles.step}>{t`How much`}</h2>
      <Card className={styles.amount}>
        <TextField
          ref={field}
          label={t`Amount`}
          leading={symbol}
          inputMode="decimal"
          autoComplete="off"
          maxLength={40}
          placeholder="0.00"
          hint={t`From ${minimum} to ${maximum}. No fee.`}
          error={error}
          value={typed}
          onChange={(event) => change(event.target.value)}
        />
        <Chips
          label={t`Quick amounts`}
          className={styles.quickAmounts}
          options={QUICK_AMOUNTS.map((value) => ({ value, label: symbol + value }))}
          value={typed}
          onChange={change}
        />
        <Button type="submit" size="large" wide busy={start.isPending}>
          {amount ? <Trans>Deposit {amount}</Trans> : <Trans>Deposit</Trans>}
        </Button>
      </Card>
      <Callout icon={<ShieldCheck size={20} />}>
        <Trans>Decide what you can afford to lose before you start, and keep to it.</Trans>
      </Callout>
      <ButtonLink href="/m/records/deposits" variant="quiet">
        <Trans>Deposit history</Trans>
      </ButtonLink>
    </Form>
  );
}

function SandboxMethod(): ReactNode {
  return (
    <Card featured className={styles.method}>
      <span className={styles.methodIcon}>
        <FlaskConical />
      </span>
      <div>
        <h2>
          <Trans>Sandbox wallet</Trans>
        </h2>
        <p>
          <Trans>A pretend payment. No real money moves.</Trans>
        </p>
      </div>
      <Tag tone="accent">
        <Trans>Instant</Trans>
      </Tag>
    </Card>
  );
}
