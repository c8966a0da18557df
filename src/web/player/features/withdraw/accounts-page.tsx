import { Trans, useLingui } from "@lingui/react/macro";
import { Info, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useForm } from "react-hook-form";
import { navigate } from "wouter/use-browser-location";
import type { PayoutAccount, WithdrawalOverview } from "#contract/withdrawals";
import { IconButton } from "#player/ui/button.tsx";
import { confirmDialog } from "#player/ui/confirm-store.ts";
import { AccountForm, Input, type Values } from "#player/ui/forms/form.tsx";
import { PaymentPasswordInput } from "#player/ui/forms/payment-password-input.tsx";
import { Callout, Card, Page } from "#player/ui/layout.tsx";
import { List, Row } from "#player/ui/list.tsx";
import { ChannelIcon } from "#player/ui/method-picker.tsx";
import { Loaded, Skeleton } from "#player/ui/states.tsx";
import { Tabs } from "#player/ui/tabs.tsx";
import { toast } from "#player/ui/toast-store.ts";
import { Conditions } from "./conditions.tsx";
import { useOverview, useRemoveAccount, useSaveAccount } from "./use-withdrawals.ts";
import styles from "./withdraw.module.css";

export function AccountsPage(): ReactNode {
  return (
    <Page>
      <Loaded query={useOverview()} skeleton={<Skeleton height={420} />}>
        {(overview) => (
          <>
            <SavedAccounts overview={overview} />
            <Adding overview={overview} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function SavedAccounts({
  overview: { accounts, methods },
}: {
  overview: WithdrawalOverview;
}): ReactNode {
  const { t } = useLingui();
  const remove = useRemoveAccount();
  if (accounts.length === 0) return null;

  async function ask({ id, name }: PayoutAccount): Promise<void> {
    const isSure = await confirmDialog({
      title: t`Remove ${name}?`,
      message: t`Withdrawals that you have already requested still go to it.`,
      confirmLabel: t`Remove`,
    });
    if (isSure) remove.mutate(id);
  }

  return (
    <List>
      {accounts.map((account) => {
        const { id, name, lastDigits } = account;
        const bin = (
          <IconButton
            label={t`Remove ${name} ${lastDigits}`}
            className="muted"
            onClick={() => ask(account)}
          >
            <Trash2 size={20} />
          </IconButton>
        );
        const { channel } = methods.find(({ method }) => method === account.method) ?? {};
        return (
          <Row
            key={id}
            icon={<ChannelIcon channel={channel} />}
            title={name}
            detail={`•••• ${lastDigits}`}
            end={bin}
          />
        );
      })}
    </List>
  );
}

function Adding({ overview }: { overview: WithdrawalOverview }): ReactNode {
  const { t } = useLingui();
  const missing = overview.conditions.filter(
    ({ errorCode }) =>
      errorCode.startsWith("identity_") || errorCode === "withdrawal_needs_password",
  );
  if (missing.length > 0) {
    return (
      <>
        <h2 className={styles.heading}>{t`Before you can add an account`}</h2>
        <Conditions conditions={missing} />
      </>
    );
  }
  if (overview.canAddAccount && overview.methods.length > 0)
    return <NewAccount overview={overview} />;
  return (
    <Callout icon={<Info size={20} />}>
      {overview.canAddAccount
        ? t`This site has no withdrawal method switched on.`
        : t`To add another account, remove one first.`}
    </Callout>
  );
}

function NewAccount({ overview }: { overview: WithdrawalOverview }): ReactNode {
  const { t } = useLingui();
  const { methods, newAccountPauseHours: hours } = overview;
  const [method, setMethod] = useState(methods[0]?.method ?? "");
  const form = useForm<Values>({ defaultValues: { holderName: overview.holderName ?? "" } });
  const save = useSaveAccount();
  const isBank = methods.find((offered) => offered.method === method)?.channel === "bank";

  async function submit({
    bankName,
    accountNumber = "",
    holderName = "",
    paymentPassword = "",
  }: Values): Promise<void> {
    await save({ method, bankName, accountNumber, holderName, paymentPassword });
    toast.success(t`Account saved`);
    navigate("/m/withdraw", { replace: true });
  }

  return (
    <Card title={t`Add an account`}>
      <AccountForm form={form} submit={submit} submitLabel={<Trans>Save account</Trans>}>
        <Tabs
          label={t`Kind of account`}
          options={methods.map(({ method: value, name }) => ({ value, label: name }))}
          value={method}
          onChange={setMethod}
        />
        {isBank && <Input name="bankName" label={t`Bank`} maxLength={60} autoComplete="off" />}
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
      </AccountForm>
    </Card>
  );
}
