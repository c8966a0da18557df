import { useLingui } from "@lingui/react/macro";
import { Gift, Headset, House, UserRound, Users, Wallet } from "lucide-react";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import type { PageAccess } from "../session/admission.ts";
import { HOME } from "../session/navigation.ts";
import { kindOf, useSession } from "../session/session-store.ts";
import { useMayInvite } from "../session/use-may-invite.ts";
import { useServiceLink } from "../session/use-service-links.ts";
import { SiteLink } from "../ui/site-link.tsx";
import styles from "./bottom-menu.module.css";
import { findRoute } from "./features.ts";

interface EntryProps {
  href: string;
  label: string;
  icon: ReactNode;
  access?: PageAccess;
  className?: string;
}

export function BottomMenu(): ReactNode {
  const { t } = useLingui();
  return (
    <nav className={styles.menu} aria-label={t`Main`}>
      <Entry href="/m/activity" label={t`Promos`} icon={<Gift />} />
      <Entry href={useServiceLink()} label={t`Support`} icon={<Headset />} />
      <Entry
        href="/m/voucherCenter"
        label={t`Deposit`}
        icon={<Wallet />}
        access="real-member"
        className={styles.centre}
      />
      <TeamEntry />
      <Entry href="/m/member/home" label={t`Member`} icon={<UserRound />} access="registered" />
    </nav>
  );
}

function TeamEntry(): ReactNode {
  const { t } = useLingui();
  const mayInvite = useMayInvite();
  if (kindOf(useSession()) === "agent")
    return <Entry href="/m/agent/team/overview" label={t`Agent`} icon={<Users />} />;
  if (!mayInvite) return <Entry href={HOME} label={t`Home`} icon={<House />} />;
  return <Entry href="/m/inviteFriends" label={t`Invite`} icon={<Users />} access="real-member" />;
}

function Entry({ label, icon, ...link }: EntryProps): ReactNode {
  const [path] = useLocation();
  const isCurrent = findRoute(path)?.route.paths.includes(link.href);
  return (
    <SiteLink {...link} aria-current={isCurrent ? "page" : undefined}>
      <span className={styles.icon}>{icon}</span>
      <span className={styles.label}>{label}</span>
    </SiteLink>
  );
}
