import type { ReactNode } from "react";
import type { Permission } from "#contract/permissions";
import { useMay } from "../../session/use-staff.ts";
import { DataTable } from "../../ui/data-table.tsx";
import { ExportLink } from "../../ui/export-link.tsx";
import { Page } from "../../ui/page.tsx";
import { PeriodPicker, usePeriod } from "../../ui/period-picker.tsx";

const files: { name: string; title: string; holds: string; permission: Permission }[] = [
  {
    name: "deposits",
    title: "Deposits",
    holds: "Each that was started or paid in the period",
    permission: "payments.view",
  },
  {
    name: "withdrawals",
    title: "Withdrawals",
    holds: "Each that was requested, paid or reversed in the period",
    permission: "payments.view",
  },
  {
    name: "journal",
    title: "Journal",
    holds: "Every entry of the real book. They sum to the trial balance.",
    permission: "reports.view",
  },
  { name: "audit", title: "Audit log", holds: "What staff and keys did", permission: "audit.view" },
];

export function ExportsPage(): ReactNode {
  const period = usePeriod(30);
  const may = useMay();
  return (
    <Page
      title="Exports"
      description="Whole records for up to 366 days, with times in the site's zone. Each download is logged. A script fetches the same files with an API key."
    >
      <PeriodPicker period={period} />
      <DataTable
        rows={files.filter(({ permission }) => may(permission))}
        keyOf={({ name }) => name}
        columns={[
          { title: "File", cell: ({ title }) => title },
          { title: "Holds", cell: ({ holds }) => holds },
          {
            title: "Download",
            numeric: true,
            cell: ({ name }) => <ExportLink path={`reports/${name}`} query={period} />,
          },
        ]}
      />
    </Page>
  );
}
