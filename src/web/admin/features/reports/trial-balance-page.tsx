import type { ReactNode } from "react";
import type { AccountLine } from "#contract/admin/reports";
import { type Column, DataTable } from "../../ui/data-table.tsx";
import { ExportLink } from "../../ui/export-link.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { Page } from "../../ui/page.tsx";
import { PeriodPicker, usePeriod } from "../../ui/period-picker.tsx";
import { useAmountColumns } from "./report-columns.ts";
import { useTrialBalance } from "./use-reports.ts";

const accountNames: Record<string, ReactNode> = {
  cash: "Players' cash",
  bonus: "Players' bonus money",
  held: "Held for withdrawals",
  debt: "Players' debts",
  pool: "Pools",
  payments: "House: payments in and out",
  fees: "House: payment fees",
  stakes: "House: stakes",
  open_stakes: "House: stakes of open bets",
  payouts: "House: payouts",
  jackpots: "House: jackpot funding",
  poker_chips: "House: poker chips issued",
  rake: "House: poker rake",
  bonuses: "House: bonuses",
  commissions: "House: agents' commissions",
  adjustments: "House: adjustments",
  total: <strong>Total</strong>,
};

export function TrialBalancePage(): ReactNode {
  const period = usePeriod(30);
  const query = useTrialBalance(period);
  const columns: Column<AccountLine>[] = [
    { title: "Account", cell: ({ account }) => accountNames[account] ?? account },
    ...useAmountColumns({
      opening: "Opening",
      debits: "Debits",
      credits: "Credits",
      closing: "Closing",
    }),
  ];
  return (
    <Page
      title="Trial balance"
      description="Every account of the real book. A credit adds to an account, and the balances total zero."
      actions={<ExportLink path="reports/trial-balance" query={period} disabled={query.isError} />}
    >
      <PeriodPicker period={period} />
      <Loaded query={query}>
        {({ list }) => <DataTable rows={list} columns={columns} keyOf={(line) => line.account} />}
      </Loaded>
    </Page>
  );
}
