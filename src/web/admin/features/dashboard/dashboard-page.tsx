import { Anchor, Paper, SimpleGrid, Text } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Figures, readDashboard } from "#contract/admin/reports";
import type { ReplyOf } from "#contract/endpoint";
import type { Permission } from "#contract/permissions";
import { api } from "#shared/api.ts";
import { useFormat } from "../../session/use-format.ts";
import { useMay } from "../../session/use-staff.ts";
import { Loaded, Page } from "../../ui/page.tsx";
import { PeriodPicker, usePeriod } from "../../ui/period-picker.tsx";
import { TrendChart } from "./trend-chart.tsx";

type Dashboard = ReplyOf<typeof readDashboard>;

const REFRESH_EVERY = 30_000;

const figureNames: Record<keyof Figures, string> = {
  grossRevenue: "Gross revenue",
  netRevenue: "Net revenue",
  stakes: "Stakes",
  deposits: "Deposits",
  withdrawals: "Withdrawals",
  signUps: "Sign-ups",
  firstDeposits: "First deposits",
};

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

export function DashboardPage(): ReactNode {
  const period = usePeriod(14);
  const query = useQuery({
    queryKey: ["dashboard", period],
    queryFn: () => api<typeof readDashboard>("GET /admin/api/dashboard", { query: period }),
    refetchInterval: REFRESH_EVERY,
    placeholderData: keepPreviousData,
  });
  return (
    <Page
      title="Dashboard"
      description="Real play only. Gross is stakes less payouts; net is gross less bonuses and adjustments."
      actions={<PeriodPicker period={period} />}
    >
      <Loaded query={query}>
        {(dashboard) => (
          <>
            <RightNow dashboard={dashboard} />
            <SimpleGrid cols={3}>
              {(Object.keys(figureNames) as (keyof Figures)[]).map((name) => (
                <FigureCard key={name} name={name} dashboard={dashboard} />
              ))}
            </SimpleGrid>
            <Text size="xs" c="dimmed">
              The dashed line is the period before: {dashboard.previous.from} to{" "}
              {dashboard.previous.to}.
            </Text>
          </>
        )}
      </Loaded>
    </Page>
  );
}

function RightNow({ dashboard }: { dashboard: Dashboard }): ReactNode {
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

function FigureCard({
  name,
  dashboard: { current, previous },
}: {
  name: keyof Figures;
  dashboard: Dashboard;
}): ReactNode {
  const { money } = useFormat();
  const show = (figure: string | number): string =>
    typeof figure === "string" ? money(figure) : figure.toLocaleString("en");
  const [now, before] = [current.total[name], previous.total[name]];
  return (
    <Paper component="section" aria-label={figureNames[name]} px="md" pt="xs">
      <Text size="sm" c="dimmed">
        {figureNames[name]}
      </Text>
      <Text fz={22} fw={700}>
        {show(now)}{" "}
        <Text span size="xs" c="dimmed" fw={400}>
          {describeChange(Number(now), Number(before))} {show(before)}
        </Text>
      </Text>
      <TrendChart
        label={`${figureNames[name]} by day`}
        name={name}
        current={current.days}
        previous={previous.days}
        show={show}
      />
    </Paper>
  );
}

function describeChange(now: number, before: number): string {
  if (now === before) return "the same as before:";
  const direction = now > before ? "▲" : "▼";
  // A percentage of nothing, or of a loss, would mislead.
  if (before <= 0) return `${direction} from`;
  return `${direction} ${Math.abs(((now - before) / before) * 100).toFixed(0)}% from`;
}
