import { Trans, useLingui } from "@lingui/react/macro";
import { ChevronRight, HandCoins, LogOut, Wallet } from "lucide-react";
import { type ReactNode, Suspense } from "react";
import { pesos } from "#maths/money";
import { confirmAndLogOut } from "#player/session/log-out.ts";
import { kindOf, useSession } from "#player/session/session-store.ts";
import { surroundings } from "#player/session/surroundings.ts";
import { useMayInvite } from "#player/session/use-may-invite.ts";
import { useMember, useWallet } from "#player/session/use-member.ts";
import { useUnread } from "#player/session/use-unread.ts";
import { Badge } from "#player/ui/badge.tsx";
import { Balance, BalanceToggle } from "#player/ui/balance.tsx";
import { Button, ButtonLink } from "#player/ui/button.tsx";
import { Slot } from "#player/ui/feature.tsx";
import { Page, Tag } from "#player/ui/layout.tsx";
import { SiteLink } from "#player/ui/site-link.tsx";
import { Loaded, Skeleton } from "#player/ui/states.tsx";
import styles from "./member.module.css";
import { AGENT, APP, INVITE, linkGroups, MESSAGES, type MemberLink } from "./member-links.ts";

/** One markup for both templates; the shell's v-new or v-base class picks the layout. */
export function MemberPage(): ReactNode {
  const { t } = useLingui();
  const mayInvite = useMayInvite();
  const isAgent = kindOf(useSession()) === "agent";
  const hidden = [surroundings.isInstalled() && APP, !mayInvite && INVITE, !isAgent && AGENT];
  const isOffered = ({ href }: MemberLink): boolean => !hidden.includes(href);

  return (
    <Page className={styles.page}>
      <div className={styles.hero}>
        <Identity />
        <Balances />
      </div>
      <Suspense>
        <Slot name="member-home" />
      </Suspense>
      {linkGroups.map(({ title, links }) => (
        <section key={title.id} className={styles.group}>
          <h2>{t(title)}</h2>
          <ul>
            {links.filter(isOffered).map((link) => (
              <Entry key={link.href} link={link} />
            ))}
          </ul>
        </section>
      ))}
      <Button variant="outline" wide onClick={confirmAndLogOut}>
        <LogOut size={20} />
        <Trans>Sign out</Trans>
      </Button>
    </Page>
  );
}

function Identity(): ReactNode {
  return (
    <Loaded query={useMember()} skeleton={<Skeleton className={styles.identity} />}>
      {({ avatarUrl, nickname, account, clubLabel }) => (
        <SiteLink href="/m/myAccount/index" access="real-member" className={styles.identity}>
          <img src={avatarUrl} alt="" width={64} height={64} />
          <span className={styles.names}>
            <strong>{nickname ?? account}</strong>
            <small>{nickname ? account : <Trans>Add a nickname</Trans>}</small>
            {clubLabel && <Tag tone="accent">{clubLabel.labelName}</Tag>}
          </span>
          <ChevronRight size={20} />
        </SiteLink>
      )}
    </Loaded>
  );
}

function Balances(): ReactNode {
  const { t } = useLingui();
  const wallet = useWallet().data;
  const occasional = [
    { label: t`On hold`, amount: wallet?.held },
    { label: t`Owed`, amount: wallet?.debt },
  ];
  const parts = [
    { label: t`Cash`, amount: wallet?.cash },
    { label: t`Bonus`, amount: wallet?.bonus },
    ...occasional.filter(({ amount }) => amount && pesos(amount) > 0n),
  ];

  return (
    <div className={styles.balances}>
      <div className={styles.total}>
        <small>
          <Trans>Total balance</Trans>
        </small>
        <Balance amount={wallet?.sumBalance} className={styles.amount} />
        <BalanceToggle />
      </div>
      <dl className={styles.parts}>
        {parts.map(({ label, amount }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              <Balance amount={amount} />
            </dd>
          </div>
        ))}
      </dl>
      <div className={styles.cashier}>
        <ButtonLink href="/m/voucherCenter" access="real-member" wide>
          <Wallet size={20} />
          <Trans>Deposit</Trans>
        </ButtonLink>
        <ButtonLink href="/m/withdraw" access="real-member" variant="outline" wide>
          <HandCoins size={20} />
          <Trans>Withdraw</Trans>
        </ButtonLink>
      </div>
    </div>
  );
}

function Entry({ link: { href, access, label, icon: Icon } }: { link: MemberLink }): ReactNode {
  const { t } = useLingui();
  return (
    <li>
      <SiteLink href={href} access={access} className={styles.entry}>
        <span className={styles.icon}>
          <Icon size={22} />
        </span>
        <span className={styles.label}>{t(label)}</span>
        {href === MESSAGES && <UnreadBadge />}
        <ChevronRight size={18} className={styles.arrow} />
      </SiteLink>
    </li>
  );
}

function UnreadBadge(): ReactNode {
  return <Badge count={useUnread().total} className={styles.badge} />;
}
