import { Trans, useLingui } from "@lingui/react/macro";
import { RefreshCw, Wallet } from "lucide-react";
import type { ReactNode } from "react";
import { kindOf, useSession } from "../session/session-store.ts";
import { useWallet } from "../session/use-member.ts";
import { useStatus } from "../session/use-status.ts";
import { Balance } from "../ui/balance.tsx";
import { IconButton } from "../ui/button.tsx";
import { Slot } from "../ui/feature.tsx";
import { Tag } from "../ui/layout.tsx";
import { toast } from "../ui/toast-store.ts";
import styles from "./secondary-bar.module.css";

export function SecondaryBar(): ReactNode {
  const { t } = useLingui();
  const wallet = useWallet();

  async function refresh(): Promise<void> {
    const { error } = await wallet.refetch();
    if (error) toast.error(error);
  }

  return (
    <section className={`${styles.bar} members-only`} aria-label={t`Balance and messages`}>
      <Wallet size={18} className="accent" />
      <Balance amount={wallet.data?.sumBalance} className={styles.balance} />
      <CreditLabel />
      <IconButton
        label={t`Refresh balance`}
        className={styles.refresh}
        aria-busy={wallet.isFetching}
        onClick={refresh}
      >
        <RefreshCw size={16} />
      </IconButton>
      <Slot name="secondary-bar" />
    </section>
  );
}

function CreditLabel(): ReactNode {
  const kind = kindOf(useSession());
  const isDemo = useStatus().mode === "demo";
  if (kind === "free-trial" || kind === "trial") {
    return (
      <Tag tone="accent">
        <Trans>Trial credits</Trans>
      </Tag>
    );
  }
  return (
    isDemo && (
      <Tag>
        <Trans>Demo</Trans>
      </Tag>
    )
  );
}
