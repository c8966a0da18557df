import { SimpleGrid } from "@mantine/core";
import type { ReactNode } from "react";
import type { RakeRow } from "#contract/admin/poker";
import { useFormat } from "../../session/use-format.ts";
import { type Column, DataTable } from "../../ui/data-table.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { Page } from "../../ui/page.tsx";
import { PeriodPicker, usePeriod } from "../../ui/period-picker.tsx";
import { useRakeReport } from "./use-poker.ts";

export function RakePage(): ReactNode {
  const period = usePeriod(30);
  const query = useRakeReport(period);
  return (
    <Page
      title="Poker rake"
      description="By the day on which each hand ended. The other reports count poker as buy-ins less cash-outs, when a player stands up: the same sum once everyone has."
    >
      <PeriodPicker period={period} />
      <Loaded query={query}>
        {({ total, byTable, byDay }) => (
          <SimpleGrid cols={{ base: 1, lg: 2 }} style={{ alignItems: "start" }}>
            <RakeTable title="Table" rows={byTable} total={total} />
            <RakeTable title="Day" rows={byDay} total={total} />
          </SimpleGrid>
        )}
      </Loaded>
    </Page>
  );
}

function RakeTable({
  title,
  rows,
  total,
}: {
  title: string;
  rows: RakeRow[];
  total: RakeRow;
}): ReactNode {
  const { money } = useFormat();
  const columns: Column<RakeRow>[] = [
    { title, cell: (row) => (row === total ? <strong>{row.label}</strong> : row.label) },
    { title: "Hands", numeric: true, cell: (row) => row.hands },
    { title: "Pots", numeric: true, cell: (row) => money(row.pots) },
    { title: "Rake", numeric: true, cell: (row) => money(row.rake) },
  ];
  return (
    <DataTable
      rows={[...rows, total]}
      columns={columns}
      keyOf={(row) => (row === total ? "" : row.label)}
    />
  );
}
