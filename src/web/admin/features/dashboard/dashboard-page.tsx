import { Paper, SimpleGrid, Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { Figures } from "#contract/admin/reports";
import { useFormat } from "../../session/use-format.ts";
import { Loaded } from "../../ui/loaded.tsx";
import { Page } from "../../ui/page.tsx";
import { PeriodPicker, usePeriod } from "../../ui/period-picker.tsx";
import { BooksCheck } from "./books-check.tsx";
import { type Dashboard, RightNow } from "./right-now.tsx";
import { TrendChart } from "./trend-chart.tsx";
import { Troubles } from "./troubles.tsx";
import { useDashboard } from "./use-dashboard.ts";

const figureNames: Record<keyof Figures, string> = {
  grossRevenue: "Gross revenue",
  netRevenue: "Net revenue",
  stakes: "Stakes",
  deposits: "Deposits",
  withdrawals: "Withdrawals",
  signUps: "Sign-ups",
  firstDeposits: "First deposits",
};

export function DashboardPage(): ReactNode {
  const period = usePeriod(14);
  const query = useDashboard(period);
  return (
    <Page
      title="Dashboard"
      description="Real play only. Gross is stakes less payouts; net is gross less bonuses, commissions and adjustments."
      actions={<PeriodPicker period={period} />}
    >
      <Troubles />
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
      <BooksCheck />
    </Page>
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
