import { Group, SegmentedControl } from "@mantine/core";
import type { ReactNode } from "react";
import type { PaymentsRow } from "#contract/admin/payment-setup";
import { useFormat } from "../../session/use-format.ts";
import { type Column, DataTable } from "../../ui/data-table.tsx";
import { ExportLink } from "../../ui/export-link.tsx";
import { useFilters } from "../../ui/filters.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { Page } from "../../ui/page.tsx";
import { PeriodPicker, usePeriod } from "../../ui/period-picker.tsx";
import { usePaymentsReport } from "./use-payments.ts";

const groupings = [
  { value: "method", label: "Method" },
  { value: "cashier", label: "Cashier" },
  { value: "shift", label: "Shift" },
] as const;

export function PaymentsReportPage(): ReactNode {
  const { money, signedMoney } = useFormat();
  const [filters, setFilters] = useFilters("by");
  const grouping = groupings.find(({ value }) => value === filters.by) ?? groupings[0];
  const period = usePeriod(7);
  const query = { ...period, by: grouping.value };
  const report = usePaymentsReport(query);
  const figures: Column<PaymentsRow>[] = [
    { title: grouping.label, cell: (row) => row.name },
    { title: "Deposits", numeric: true, cell: (row) => row.deposits },
    { title: "Money in", numeric: true, cell: (row) => money(row.moneyIn) },
    { title: "Withdrawals", numeric: true, cell: (row) => row.withdrawals },
    { title: "Money out", numeric: true, cell: (row) => money(row.moneyOut) },
    { title: "Fees", numeric: true, cell: (row) => money(row.fees) },
    { title: "In less out", numeric: true, cell: (row) => signedMoney(row.net) },
  ];
  const withBoldTotal = (list: PaymentsRow[]): Column<PaymentsRow>[] =>
    figures.map((column) => ({
      ...column,
      cell: (row) => (row === list.at(-1) ? <b>{column.cell(row)}</b> : column.cell(row)),
    }));

  return (
    <Page
      title="Payments"
      description="Credited deposits and paid withdrawals, as the bank saw them. A shift is named by its start."
      actions={<ExportLink path="reports/payments" query={query} label="CSV" />}
    >
      <Group justify="space-between" align="end">
        <SegmentedControl
          data={[...groupings]}
          value={grouping.value}
          onChange={(by) => setFilters({ by })}
        />
        <PeriodPicker period={period} />
      </Group>
      <Loaded query={report}>
        {({ list }) => (
          <DataTable rows={list} columns={withBoldTotal(list)} keyOf={(row) => row.name} />
        )}
      </Loaded>
    </Page>
  );
}
