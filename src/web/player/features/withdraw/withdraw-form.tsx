import { Trans, useLingui } from "@lingui/react/macro";
import { Info } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useForm } from "react-hook-form";
import { navigate } from "wouter/use-browser-location";
import type { MethodTerms } from "#contract/deposits";
import type { WithdrawalOverview } from "#contract/withdrawals";
import { pesos, showAmount, smallerOf } from "#maths/money";
import { useFormat } from "#player/session/use-format.ts";
import { Button } from "#player/ui/button.tsx";
import { AmountInput } from "#player/ui/forms/amount-input.tsx";
import { ValidatedForm, type Values } from "#player/ui/forms/form.tsx";
import { PaymentPasswordInput } from "#player/ui/forms/payment-password-input.tsx";
import { Callout, Card, Fact, Facts } from "#player/ui/layout.tsx";
import { MethodPicker } from "#player/ui/method-picker.tsx";
import { usePaymentAmount } from "#player/ui/use-payment-amount.ts";
import { pageOf, useRequestWithdrawal } from "./use-withdrawals.ts";

export function WithdrawForm({ overview }: { overview: WithdrawalOverview }): ReactNode {
  const { t } = useLingui();
  const [pickedId, setPickedId] = useState<string>();
  const usable = overview.accounts.flatMap((account) => {
    const terms = overview.methods.find(({ method }) => method === account.method);
    return terms ? { ...account, terms } : [];
  });
  const account = usable.find(({ id }) => id === pickedId) ?? usable[0];
  if (!account) {
    return (
      <Callout icon={<Info size={20} />}>
        <Trans>
          Withdrawals to your saved accounts are switched off. Add another payout account.
        </Trans>
      </Callout>
    );
  }
  return (
    <>
      <MethodPicker
        label={t`Pay to`}
        options={usable.map(({ id, name, lastDigits, terms }) => ({
          value: id,
          channel: terms.channel,
          title: name,
          detail: `•••• ${lastDigits}`,
        }))}
        value={account.id}
        onChange={setPickedId}
      />
      <AmountForm overview={overview} accountId={account.id} method={account.terms} />
    </>
  );
}

interface AmountFormProps {
  overview: WithdrawalOverview;
  accountId: string;
  method: MethodTerms;
}

function AmountForm({ overview, accountId, method }: AmountFormProps): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  const most = [overview.withdrawable, overview.leftToday, method.maximum]
    .map(pesos)
    .reduce(smallerOf);
  const form = useForm<Values>({
    defaultValues: {
      amount: overview.mayTakeAll && most > 0n ? showAmount(most) : "",
      paymentPassword: "",
    },
  });
  const { terms, quote } = usePaymentAmount(method, form.watch("amount") ?? "");
  const takesAll = overview.mayTakeAll && quote?.amount === pesos(overview.withdrawable);
  const fee = takesAll ? 0n : (quote?.fee ?? 0n);
  const request = useRequestWithdrawal();
  const shown = quote && money(quote.amount);

  async function submit({ amount = "", paymentPassword = "" }: Values): Promise<void> {
    navigate(pageOf(await request({ accountId, amount, paymentPassword })));
  }

  const all = (
    <Button
      variant="quiet"
      size="small"
      onClick={() => form.setValue("amount", showAmount(most), { shouldValidate: true })}
    >
      <Trans>Max</Trans>
    </Button>
  );
  return (
    <Card>
      <ValidatedForm
        form={form}
        submit={submit}
        submitLabel={shown ? <Trans>Withdraw {shown}</Trans> : <Trans>Withdraw</Trans>}
      >
        <AmountInput
          label={t`Amount`}
          trailing={all}
          placeholder="0.00"
          hint={
            overview.mayTakeAll
              ? t`Your whole balance leaves with no minimum and no fee. For a part of it: ${terms}`
              : terms
          }
        />
        <Facts>
          <Fact label={t`Fee`}>{money(fee)}</Fact>
          <Fact label={t`You receive`}>
            <strong className="accent">{money((quote?.amount ?? 0n) - fee)}</strong>
          </Fact>
        </Facts>
        <PaymentPasswordInput />
      </ValidatedForm>
    </Card>
  );
}
