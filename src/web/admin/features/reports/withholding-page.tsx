import type { ReactNode } from "react";
import type { WithholdingRow } from "#contract/admin/reports";
import { useFormat } from "../../session/use-format.ts";
import { type Column, PagedTable } from "../../ui/data-table.tsx";
import { ExportLink } from "../../ui/export-link.tsx";
import { Page } from "../../ui/page.tsx";
import { PeriodPicker, usePeriod } from "../../ui/period-picker.tsx";
import { PlayerLink } from "../../ui/player-link.tsx";
import { RoundLink } from "../../ui/round-link.tsx";
import { useAmountColumns } from "./report-columns.ts";
import { useWithholdings } from "./use-reports.ts";

export function WithholdingPage(): ReactNode {
  const { dateTime } = useFormat();
  const period = usePeriod(30);
  const query = useWithholdings(period);
  const columns: Column<WithholdingRow>[] = [
    { title: "Round", cell: ({ roundId }) => <RoundLink id={roundId} /> },
    { title: "Won", cell: ({ withheldAt }) => dateTime(withheldAt) },
    { title: "Player", cell: ({ player }) => <PlayerLink player={player} /> },
    { title: "Game", cell: ({ gameName }) => gameName },
    ...useAmountColumns({ prize: "Jackpot", taxed: "Paid as cash" }),
    { title: "Rate", numeric: true, cell: ({ percent }) => `${percent}%` },
    ...useAmountColumns({ amount: "Tax" }),
    { title: "Voided", cell: ({ returnedAt }) => returnedAt && dateTime(returnedAt) },
  ];
  return (
    <Page
      title="Tax withheld"
      description="Tax taken from the slots' jackpot. A void gives it back, on the day of the void."
      actions={<ExportLink path="reports/withholding" query={period} disabled={query.isError} />}
    >
      <PeriodPicker period={period} />
      <PagedTable
        query={query}
        columns={columns}
        keyOf={(row) => row.roundId}
        empty="No tax was withheld in this period."
      />
    </Page>
  );
}
