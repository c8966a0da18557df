import { Anchor, Paper, SimpleGrid, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { readDashboard } from "#contract/admin/reports";
import type { ReplyOf } from "#contract/endpoint";
import type { Permission } from "#contract/permissions";
import { useMay } from "../../session/use-staff.ts";

export type Dashboard = ReplyOf<typeof readDashboard>;

const queues: {
  name: keyof Dashboard["queues"];
  label: string;
  href: string;
  permission: Permission;
}[] = [
  {
    name: "identity",
    label: "Identities to review",
    href: "/identity",
    permission: "compliance.identity",
  },
  {
    name: "restricted",
    label: "Restricted-list matches",
    href: "/restricted",
    permission: "compliance.restricted",
  },
  {
    name: "releases",
    label: "Withdrawals for compliance",
    href: "/restricted",
    permission: "compliance.restricted",
  },
  { name: "alerts", label: "Open alerts", href: "/alerts", permission: "compliance.alerts" },
  { name: "deposits", label: "Deposits to check", href: "/deposits", permission: "payments.view" },
  {
    name: "withdrawals",
    label: "Open withdrawals",
    href: "/withdrawals",
    permission: "payments.view",
  },
  {
    name: "differences",
    label: "Payment differences",
    href: "/reconciliation",
    permission: "payments.view",
  },
  {
    name: "draws",
    label: "Lottery results",
    href: "/lottery/draws?show=waiting",
    permission: "lottery.view",
  },
  {
    name: "scores",
    label: "Sports results",
    href: "/sports?show=confirm",
    permission: "sports.view",
  },
  {
    name: "stuckRounds",
    label: "Stuck vendor rounds",
    href: "/rounds?status=stuck",
    permission: "rounds.view",
  },
  { name: "voids", label: "Voids to confirm", href: "/voids", permission: "rounds.view" },
  {
    name: "applications",
    label: "Reward applications",
    href: "/rewards?status=applying",
    permission: "promotions.view",
  },
  {
    name: "statements",
    label: "Commissions to approve",
    href: "/commissions?status=waiting",
    permission: "agents.view",
  },
  { name: "chats", label: "Chats waiting", href: "/chats", permission: "support.view" },
  { name: "cases", label: "Open cases", href: "/cases", permission: "support.view" },
  { name: "feedback", label: "New feedback", href: "/feedback", permission: "support.view" },
  {
    name: "adjustments",
    label: "Adjustments to approve",
    href: "/adjustments",
    permission: "players.view",
  },
];

export function RightNow({ dashboard }: { dashboard: Dashboard }): ReactNode {
  const may = useMay();
  return (
    <SimpleGrid cols={6}>
      <Count label="Players online" count={dashboard.playersOnline} />
      {queues.map(({ name, label, href, permission }) => (
        <Count
          key={name}
          count={dashboard.queues[name]}
          label={
            may(permission) ? (
              <Anchor component={Link} href={href} inherit>
                {label}
              </Anchor>
            ) : (
              label
            )
          }
        />
      ))}
    </SimpleGrid>
  );
}

function Count({ label, count }: { label: ReactNode; count: number }): ReactNode {
  return (
    <Paper px="md" py="xs">
      <Text size="sm" c="dimmed">
        {label}
      </Text>
      <Text fz={24} fw={700}>
        {count.toLocaleString("en")}
      </Text>
    </Paper>
  );
}
