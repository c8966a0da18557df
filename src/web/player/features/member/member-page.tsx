import { Trans, useLingui } from "@lingui/react/macro";
import { ChevronRight, LogOut } from "lucide-react";
import { type ReactNode, Suspense } from "react";
import { confirmAndLogOut } from "#player/session/log-out.ts";
import { kindOf, useSession } from "#player/session/session-store.ts";
import { surroundings } from "#player/session/surroundings.ts";
import { useMayInvite } from "#player/session/use-may-invite.ts";
import { useMember } from "#player/session/use-member.ts";
import { useUnread } from "#player/session/use-unread.ts";
import { Badge } from "#player/ui/badge.tsx";
import { Button } from "#player/ui/button.tsx";
import { Slot } from "#player/ui/feature.tsx";
import { Page, Tag } from "#player/ui/layout.tsx";
import { SiteLink } from "#player/ui/site-link.tsx";
import { Loaded, Skeleton } from "#player/ui/states.tsx";
import { Balances } from "./balances.tsx";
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
      {/* The links wait for the cards above them, so that they never move under a finger. */}
      <Suspense fallback={<Skeleton height={640} />}>
        <Slot name="member-home" />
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
      </Suspense>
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
