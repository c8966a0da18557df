import { Trans, useLingui } from "@lingui/react/macro";
import { ChartColumn, FileSignature, Network, ReceiptText, UserPlus, Users } from "lucide-react";
import type { ReactNode } from "react";
import { Redirect, useLocation } from "wouter";
import { kindOf, useSession } from "#player/session/session-store.ts";
import { Badge } from "#player/ui/badge.tsx";
import { ButtonLink } from "#player/ui/button.tsx";
import { Page } from "#player/ui/layout.tsx";
import { SiteLink } from "#player/ui/site-link.tsx";
import { EmptyState } from "#player/ui/states.tsx";
import styles from "./agents.module.css";
import { Contracts } from "./contracts.tsx";
import { Invite } from "./invite.tsx";
import { Members } from "./members.tsx";
import { CONTRACT_KINDS, contractPaths, INVITE, MEMBERS, OVERVIEW } from "./names.ts";
import { TeamOverview } from "./overview.tsx";
import { Statements } from "./statements.tsx";
import { useOfferedKinds } from "./use-commissions.ts";

export function AgentPage(): ReactNode {
  if (kindOf(useSession()) === "agent") return <AgentCentre />;
  const ask = (
    <ButtonLink href="/m/service" variant="outline">
      <Trans>Customer service</Trans>
    </ButtonLink>
  );
  return (
    <EmptyState icon={<Network />} title={<Trans>For agents only</Trans>} action={ask}>
      <Trans>Ask your agent or customer service about becoming one.</Trans>
    </EmptyState>
  );
}

function AgentCentre(): ReactNode {
  const { t } = useLingui();
  const path = useLocation()[0].replace(/\/$/, "");
  const offered = useOfferedKinds();
  const kind = CONTRACT_KINDS.find((it) => contractPaths[it] === path) ?? offered[0] ?? "daily";
  const sections = [
    { href: OVERVIEW, label: t`Overview`, icon: <ChartColumn />, view: <TeamOverview /> },
    { href: MEMBERS, label: t`Team`, icon: <Users />, view: <Members /> },
    { href: INVITE, label: t`Invite`, icon: <UserPlus />, view: <Invite /> },
    {
      href: contractPaths[kind],
      label: t`Contracts`,
      icon: <FileSignature />,
      view: <Contracts key={kind} kind={kind} />,
      count: offered.length,
    },
    {
      href: "/m/agent/statements",
      label: t`Earnings`,
      icon: <ReceiptText />,
      view: <Statements />,
    },
  ];
  const current = sections.find(({ href }) => href === path);
  if (!current) return path.includes("/agent/") && <Redirect to={OVERVIEW} replace />;

  return (
    <Page>
      <nav className={styles.sections} aria-label={t`Agent centre`}>
        {sections.map(({ href, label, icon, count = 0 }) => (
          <SiteLink key={label} href={href} aria-current={href === path ? "page" : undefined}>
            {icon}
            {label}
            <Badge count={count} className={styles.count} />
          </SiteLink>
        ))}
      </nav>
      {current.view}
    </Page>
  );
}
