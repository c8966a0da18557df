import { Alert, Button, NativeSelect, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { gameTypeName } from "#contract/admin/names";
import type { PlayRow, Statement } from "#contract/admin/reports";
import { pesos } from "#maths/money";
import { useFormat } from "../../session/use-format.ts";
import { useMay } from "../../session/use-staff.ts";
import { type Column, DataTable } from "../../ui/data-table.tsx";
import { ExportLink } from "../../ui/export-link.tsx";
import { useFilters } from "../../ui/filters.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { Page } from "../../ui/page.tsx";
import { useToday } from "../../ui/period-picker.tsx";
import { SectionTitle } from "../../ui/section-title.tsx";
import { Duties } from "./duties.tsx";
import { RatesModal } from "./rates-modal.tsx";
import { useAmountColumns, usePlayColumns } from "./report-columns.ts";
import { SignOff } from "./sign-off.tsx";
import { useStatement } from "./use-reports.ts";

const MONTHS_OFFERED = 84;

function recentMonths(today: string): { value: string; label: string }[] {
  return Array.from({ length: MONTHS_OFFERED }, (_, back) => {
    const start = new Date(
      Date.UTC(Number(today.slice(0, 4)), Number(today.slice(5, 7)) - 1 - back),
    );
    const label = start.toLocaleDateString("en", {
      month: "long",
      year: "numeric",
      timeZone: "UTC",
    });
    return { value: start.toISOString().slice(0, 7), label };
  });
}

export function StatementPage(): ReactNode {
  const today = useToday();
  const [{ month = today.slice(0, 7) }, setFilters] = useFilters("month");
  const [isEditingRates, setEditingRates] = useState(false);
  const query = useStatement(month);

  const actions = (
    <>
      <NativeSelect
        aria-label="Month"
        data={recentMonths(today)}
        value={month}
        onChange={(event) => setFilters({ month: event.target.value })}
      />
      {useMay()("site.edit") && (
        <Button
          variant="default"
          disabled={Boolean(query.data?.signOff?.confirmedBy)}
          onClick={() => setEditingRates(true)}
        >
          Rates and levies
        </Button>
      )}
      <ExportLink path="reports/statement" query={{ month }} disabled={query.isError} />
    </>
  );
  return (
    <Page
      title="Monthly statement"
      description={
        query.data?.isOpen
          ? "This month is still open, so its figures will change."
          : "Real money only."
      }
      actions={actions}
    >
      <Loaded query={query}>
        {(statement) => (
          <>
            <SignOff month={month} statement={statement} />
            <Tables statement={statement} />
          </>
        )}
      </Loaded>
      {isEditingRates && query.data && (
        <RatesModal month={month} rates={query.data.rates} onClose={() => setEditingRates(false)} />
      )}
    </Page>
  );
}

function Tables({ statement }: { statement: Statement }): ReactNode {
  const { exactMoney } = useFormat();
  const playColumns = usePlayColumns();
  const named = (title: string): Column<PlayRow> => ({
    title,
    cell: (row) => (row.key ? row.name : <strong>Total</strong>),
  });
  const total = { ...statement.total, key: "", name: "", percent: "" };
  const movementColumns: Column<Statement["movements"][number]>[] = [
    {
      title: "Line",
      cell: ({ label }) => (label.endsWith("balances") ? <strong>{label}</strong> : label),
    },
    ...useAmountColumns({ cash: "Cash", bonus: "Bonus", total: "Total" }),
  ];
  const typeColumns: Column<Statement["byType"][number]>[] = [
    named("Game type"),
    ...playColumns,
    { title: "Rate", numeric: true, cell: ({ percent }) => percent && `${percent}%` },
    ...useAmountColumns({ share: "Regulator's share" }),
  ];

  return (
    <>
      {pesos(statement.differenceFromLedger) !== 0n && (
        <Alert color="yellow">
          The rounds and the ledger differ by {exactMoney(statement.differenceFromLedger)}. The
          latest bets may still be being totalled; if it stays after a reload, run “evenhand ledger
          verify”.
        </Alert>
      )}
      <SectionTitle mb={-8}>Player balances</SectionTitle>
      <DataTable
        rows={statement.movements}
        columns={movementColumns}
        keyOf={(line) => line.label}
      />
      <Text size="sm" c="dimmed">
        A stake leaves the balance when the bet is placed, and is revenue once it settles. So “Play”
        and gross revenue differ by the change in open bets, which the trial balance shows.
      </Text>
      <SectionTitle mb={-8}>Gross revenue by game type</SectionTitle>
      <DataTable
        rows={[...statement.byType.map((row) => ({ ...row, name: gameTypeName(row.key) })), total]}
        columns={typeColumns}
        keyOf={(row) => row.key}
      />
      <Duties {...statement} />
      <SectionTitle mb={-8}>Gross revenue by vendor</SectionTitle>
      <DataTable<PlayRow>
        rows={[...statement.byVendor, total]}
        columns={[named("Vendor"), ...playColumns]}
        keyOf={(row) => row.key}
      />
    </>
  );
}
