import type { ReactNode } from "react";
import { accountName } from "#contract/admin/names";
import type { AccountLine } from "#contract/admin/reports";
import { type Column, DataTable } from "../../ui/data-table.tsx";
import { ExportLink } from "../../ui/export-link.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { Page } from "../../ui/page.tsx";
import { PeriodPicker, usePeriod } from "../../ui/period-picker.tsx";
import { SectionTitle } from "../../ui/section-title.tsx";
import { useAmountColumns } from "./report-columns.ts";
import { useTrialBalance } from "./use-reports.ts";

export function TrialBalancePage(): ReactNode {
  const period = usePeriod(30);
  const query = useTrialBalance(period);
  const amounts: Column<AccountLine>[] = useAmountColumns({
    opening: "Opening",
    debits: "Debits",
    credits: "Credits",
    closing: "Closing",
  });
  const columns: Column<AccountLine>[] = [
    {
      title: "Account",
      cell: ({ account }) => (account === "total" ? <strong>Total</strong> : accountName(account)),
    },
    ...amounts,
  ];
  return (
    <Page
      title="Trial balance"
      description="Every account of the real book. A credit adds to an account, and the balances total zero."
      actions={<ExportLink path="reports/trial-balance" query={period} disabled={query.isError} />}
    >
      <PeriodPicker period={period} />
      <Loaded query={query}>
        {({ list, payments }) => (
          <>
            <DataTable rows={list} columns={columns} keyOf={(line) => line.account} />
            <SectionTitle>Payments in and out, by where the money is</SectionTitle>
            <DataTable
              rows={payments}
              columns={[{ title: "Account or provider", cell: (line) => line.account }, ...amounts]}
              keyOf={(line) => line.account}
              empty="No payments yet."
            />
          </>
        )}
      </Loaded>
    </Page>
  );
}
