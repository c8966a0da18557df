import { Trans, useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import type { Downline } from "#contract/agents";
import { forEachGroup, GAME_GROUPS } from "#maths/game-groups";
import { numberOf } from "#maths/typed-number";
import { useFormat } from "#player/session/use-format.ts";
import { useWallet } from "#player/session/use-member.ts";
import { Input, ValidatedForm, type Values } from "#player/ui/forms/form.tsx";
import { PaymentPasswordInput } from "#player/ui/forms/payment-password-input.tsx";
import { groupNames } from "#player/ui/group-names.ts";
import { toast } from "#player/ui/toast-store.ts";
import { useRefreshAfter } from "./agent-queries.ts";
import styles from "./agents.module.css";
import { PercentInput } from "./number-input.tsx";
import { saveRates, useOverview, useTransfer } from "./use-team.ts";

interface Props {
  member: Downline;
  onDone(): void;
}

export function TransferForm({ member: { username }, onDone }: Props): ReactNode {
  const { t } = useLingui();
  const { money, symbol } = useFormat();
  const form = useForm<Values>();
  const transfer = useTransfer();
  const cash = money(useWallet().data?.cash ?? 0n);

  async function send({ amount = "", paymentPassword = "" }: Values): Promise<void> {
    const body = { username, amount, paymentPassword };
    const sent = money((await transfer(body)).amount);
    onDone();
    toast.success(t`${sent} sent to ${username}`, toast.SHORT);
  }

  return (
    <ValidatedForm form={form} submit={send} submitLabel={t`Send`}>
      <p className="muted">
        <Trans>
          A transfer cannot be taken back. It counts as a withdrawal for you and as a deposit for
          them.
        </Trans>
      </p>
      <Input
        name="amount"
        label={t`Amount`}
        leading={symbol}
        inputMode="decimal"
        maxLength={40}
        hint={t`Your cash: ${cash}`}
        rules={{ required: t`Enter an amount.` }}
      />
      <PaymentPasswordInput />
    </ValidatedForm>
  );
}

export function RatesForm({ member, onDone }: Props): ReactNode {
  const { t } = useLingui();
  const refreshAfter = useRefreshAfter();
  const own = useOverview().data?.rates;
  const form = useForm<Values>({
    defaultValues: forEachGroup((group) => String(member.rates[group])),
  });

  async function save(values: Values): Promise<void> {
    await refreshAfter(
      saveRates(
        member.username,
        forEachGroup((group) => numberOf(values[group])),
      ),
    );
    onDone();
    toast.success(t`Saved`);
  }

  return (
    <ValidatedForm form={form} submit={save} submitLabel={t`Save`}>
      <p className="muted">
        <Trans>
          In percent of their team's valid bets. You keep the difference from your own rate.
        </Trans>
      </p>
      <div className={styles.pairs}>
        {GAME_GROUPS.map((group) => {
          const most = own?.[group];
          return (
            <PercentInput
              key={group}
              name={group}
              label={t(groupNames[group])}
              most={most}
              hint={own && t`Yours: ${most}%`}
            />
          );
        })}
      </div>
    </ValidatedForm>
  );
}
