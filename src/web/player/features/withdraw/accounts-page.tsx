import { useLingui } from "@lingui/react/macro";
import { Info, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import type { PayoutAccount, WithdrawalOverview } from "#contract/withdrawals";
import { IconButton } from "#player/ui/button.tsx";
import { confirmDialog } from "#player/ui/confirm-store.ts";
import { Callout, Page } from "#player/ui/layout.tsx";
import { List, Row } from "#player/ui/list.tsx";
import { ChannelIcon } from "#player/ui/method-picker.tsx";
import { Loaded, Skeleton } from "#player/ui/states.tsx";
import { Conditions } from "./conditions.tsx";
import { NewAccount } from "./new-account.tsx";
import { useOverview, useRemoveAccount } from "./use-withdrawals.ts";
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
