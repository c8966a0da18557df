import { Trans, useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import { navigate } from "wouter/use-browser-location";
import type { Deposit, MethodTerms } from "#contract/deposits";
import { useFormat } from "#player/session/use-format.ts";
import { confirmDialog } from "#player/ui/confirm-store.ts";
import { AmountInput } from "#player/ui/forms/amount-input.tsx";
import { ValidatedForm, type Values } from "#player/ui/forms/form.tsx";
import { Fact, Facts } from "#player/ui/layout.tsx";
import { Chips } from "#player/ui/tabs.tsx";
import { usePaymentAmount } from "#player/ui/use-payment-amount.ts";
import styles from "./deposit.module.css";
import { OfferNotes } from "./offer-notes.tsx";
import { pageOf, useStartDeposit } from "./use-deposits.ts";
import { useOfferEffect } from "./use-offer-effect.ts";

const QUICK_AMOUNTS = ["100", "200", "500", "1,000", "2,000", "5,000"];

export function DepositForm({
  method,
  unfinished,
}: {
  method: MethodTerms;
  unfinished?: Deposit;
}): ReactNode {
  const { t } = useLingui();
  const { money, symbol } = useFormat();
  const form = useForm<Values>({ defaultValues: { amount: "" } });
  const typed = form.watch("amount") ?? "";
  const { terms, quote } = usePaymentAmount(method, typed);
  const { notes, loss } = useOfferEffect(quote?.amount);
  const start = useStartDeposit();
  const amount = quote && money(quote.amount);

  function confirmSecond({ amount: earlier, methodName }: Deposit): Promise<boolean> {
    const pending = money(earlier);
    return confirmDialog({
      title: t`You have a deposit in progress`,
      message: t`${pending} by ${methodName} is not finished. If you have paid it, wait for it instead of paying again.`,
      confirmLabel: t`Start another`,
    });
  }

  function confirmLoss(message: string): Promise<boolean> {
    return confirmDialog({
      title: t`Deposit without your offer?`,
      message,
      confirmLabel: t`Deposit without it`,
    });
  }

  async function submit(): Promise<void> {
    if (loss && !(await confirmLoss(loss))) return;
    if (quote && unfinished && !(await confirmSecond(unfinished))) return;
    const deposit = await start({ method: method.method, amount: typed });
    if (deposit.payUrl && !deposit.qrCode) location.assign(deposit.payUrl);
    else navigate(pageOf(deposit));
  }

  return (
    <ValidatedForm
      form={form}
      submit={submit}
      submitLabel={amount ? <Trans>Deposit {amount}</Trans> : <Trans>Deposit</Trans>}
    >
      <AmountInput label={t`Amount`} placeholder="0.00" hint={terms} />
      <Chips
        label={t`Quick amounts`}
        className={styles.quickAmounts}
        options={QUICK_AMOUNTS.map((value) => ({ value, label: symbol + value }))}
        value={typed}
        onChange={(value) => form.setValue("amount", value, { shouldValidate: true })}
      />
      <OfferNotes notes={notes} />
      {quote && quote.fee > 0n && (
        <Facts>
          <Fact label={t`Fee`}>{money(quote.fee)}</Fact>
          <Fact label={t`Added to your balance`}>{money(quote.net)}</Fact>
        </Facts>
      )}
    </ValidatedForm>
  );
}
