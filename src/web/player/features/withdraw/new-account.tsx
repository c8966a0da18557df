import { Trans, useLingui } from "@lingui/react/macro";
import { Info } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useForm } from "react-hook-form";
import { navigate } from "wouter/use-browser-location";
import type { WithdrawalOverview } from "#contract/withdrawals";
import { Input, ValidatedForm, type Values } from "#player/ui/forms/form.tsx";
import { PaymentPasswordInput } from "#player/ui/forms/payment-password-input.tsx";
import { Callout, Card } from "#player/ui/layout.tsx";
import { Tabs } from "#player/ui/tabs.tsx";
import { toast } from "#player/ui/toast-store.ts";
import { BankFields, UNLISTED } from "./bank-fields.tsx";
import { useSaveAccount } from "./use-withdrawals.ts";

export function NewAccount({ overview }: { overview: WithdrawalOverview }): ReactNode {
  const { t } = useLingui();
  const { methods, newAccountPauseHours: hours } = overview;
  const [method, setMethod] = useState(methods[0]?.method ?? "");
  const form = useForm<Values>({ defaultValues: { holderName: overview.holderName ?? "" } });
  const save = useSaveAccount();
  const isBank = methods.find((offered) => offered.method === method)?.channel === "bank";

  async function submit({
    bankCode,
    bankName,
    accountNumber = "",
    holderName = "",
    paymentPassword = "",
  }: Values): Promise<void> {
    const listed = bankCode === UNLISTED ? undefined : bankCode;
    await save({ method, bankCode: listed, bankName, accountNumber, holderName, paymentPassword });
    toast.success(t`Account saved`);
    navigate("/m/withdraw", { replace: true });
  }

  return (
    <Card title={t`Add an account`}>
      <ValidatedForm form={form} submit={submit} submitLabel={<Trans>Save account</Trans>}>
        <Tabs
          label={t`Kind of account`}
          options={methods.map(({ method: value, name }) => ({ value, label: name }))}
          value={method}
          onChange={setMethod}
        />
        {isBank && <BankFields banks={overview.banks} />}
        <Input
          name="accountNumber"
          label={isBank ? t`Account number` : t`Mobile number`}
          inputMode={isBank ? "numeric" : "tel"}
          autoComplete={isBank ? "off" : "tel"}
          maxLength={60}
        />
        <Input
          name="holderName"
          label={t`Name on the account`}
          hint={t`It must be your own, in your verified name.`}
          autoComplete="name"
          maxLength={100}
        />
        <PaymentPasswordInput />
        {hours > 0 && (
          <Callout icon={<Info size={20} />}>
            <Trans>For your safety, a new account pauses withdrawals for {hours} h.</Trans>
          </Callout>
        )}
      </ValidatedForm>
    </Card>
  );
}
