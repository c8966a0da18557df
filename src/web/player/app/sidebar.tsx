import { Trans, useLingui } from "@lingui/react/macro";
import {
  Bell,
  HandCoins,
  Headset,
  History,
  Languages,
  LogOut,
  Scale,
  ShieldCheck,
  Trophy,
  UserRound,
  Wallet,
} from "lucide-react";
import type { ReactNode } from "react";
import { confirmAndLogOut } from "../session/log-out.ts";
import { kindOf, useSession } from "../session/session-store.ts";
import { useMember, useWallet } from "../session/use-member.ts";
import { useServiceLink } from "../session/use-service-links.ts";
import { useUnread } from "../session/use-unread.ts";
import { Badge } from "../ui/badge.tsx";
import { Balance, BalanceToggle } from "../ui/balance.tsx";
import { BalanceLabel } from "../ui/balance-label.tsx";
import { Button, ButtonLink } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Slot } from "../ui/feature.tsx";
import { Card, Stack, Tag } from "../ui/layout.tsx";
import { List, Row } from "../ui/list.tsx";
import { SiteLink } from "../ui/site-link.tsx";
import styles from "./sidebar.module.css";

export function Sidebar({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useLingui();
  const session = useSession();

  function signOut(): void {
    onClose();
    void confirmAndLogOut();
  }

  return (
    <Dialog title={t`Menu`} hideTitle placement="left" onClose={onClose}>
      <Stack>
        <Identity />
        {(!session || kindOf(session) === "free-trial") && <Entrances />}
        <WalletCard />
        <List>
          <Row
            icon={<Bell />}
            title={t`Messages`}
            href="/m/message"
            end={<Badge count={useUnread().total} />}
          />
          <Row icon={<History />} title={t`Bet history`} href="/m/records/bets" access="member" />
          <Row icon={<Scale />} title={t`Fair play`} href="/m/fairness" />
          <Row icon={<Trophy />} title={t`Winner board`} href="/m/winners" />
          <Row
            icon={<ShieldCheck />}
            title={t`Security centre`}
            href="/m/securityCenter"
            access="real-member"
          />
          <Slot name="sidebar" />
          <Row icon={<Languages />} title={t`Language`} href="/m/language" />
          <Row icon={<Headset />} title={t`Customer service`} href={useServiceLink()} />
        </List>
        {session && (
          <Button variant="quiet" onClick={signOut}>
            <LogOut size={18} />
            <Trans>Sign out</Trans>
          </Button>
        )}
      </Stack>
    </Dialog>
  );
}

function Identity(): ReactNode {
  const { t } = useLingui();
  const session = useSession();
  const member = useMember().data;
  return (
    <SiteLink href="/m/member/home" access="registered" className={styles.identity}>
      <img src={member?.avatarUrl ?? "/art/avatars/1.webp"} alt="" width={52} height={52} />
      <strong>{member?.nickname ?? session?.userName ?? t`Member`}</strong>
      {member?.clubLabel && <Tag tone="accent">{member.clubLabel.labelName}</Tag>}
    </SiteLink>
  );
}

function Entrances(): ReactNode {
  return (
    <div className={styles.entrances}>
      <ButtonLink variant="outline" href="/m/login">
        <Trans>Login</Trans>
      </ButtonLink>
      <ButtonLink href="/m/register">
        <Trans>Register</Trans>
      </ButtonLink>
    </div>
  );
}

function WalletCard(): ReactNode {
  const kind = kindOf(useSession());
  const [isVisitor, isTrial] = [kind === "visitor", kind.endsWith("trial")];
  const balance = useWallet().data?.sumBalance;
  return (
    <Card featured className={styles.wallet}>
      <div className={styles.total}>
        <p>
          {isTrial ? <BalanceLabel /> : <Trans>Total balance</Trans>}
          <Balance amount={isVisitor ? "0" : balance} />
        </p>
        <BalanceToggle />
      </div>
      <div className={styles.quick}>
        <SiteLink href="/m/myAccount/index" access="registered">
          <UserRound size={20} />
          <Trans>My account</Trans>
        </SiteLink>
        <SiteLink href="/m/voucherCenter" access="real-member">
          <Wallet size={20} />
          <Trans>Deposit</Trans>
        </SiteLink>
        <SiteLink href="/m/withdraw" access="real-member">
          <HandCoins size={20} />
          <Trans>Withdraw</Trans>
        </SiteLink>
      </div>
    </Card>
  );
}
