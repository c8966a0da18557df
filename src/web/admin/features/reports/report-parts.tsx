import { Button } from "@mantine/core";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import type { Play } from "#contract/admin/reports";
import { useFormat } from "../../session/use-format.ts";
import type { Column } from "../../ui/data-table.tsx";

export function ExportLink({
  report,
  query,
  label = "Export CSV",
  disabled,
}: {
  report: string;
  query: Record<string, string>;
  label?: string;
  disabled?: boolean;
}): ReactNode {
  const href = disabled
    ? undefined
    : `/admin/api/reports/${report}.csv?${new URLSearchParams(query)}`;
  return (
    <Button
      component="a"
      href={href}
      download
      disabled={disabled}
      variant="default"
      leftSection={<Download size={16} />}
    >
      {label}
    </Button>
  );
}

/** Columns of amounts, exact, so that they add up on the screen as they do in the ledger. */
export function useAmountColumns<Key extends string>(
  titles: Record<Key, string>,
): Column<Record<Key, string>>[] {
  const { exactMoney } = useFormat();
  return (Object.keys(titles) as Key[]).map((key) => ({
    title: titles[key],
    numeric: true,
    cell: (row) => exactMoney(row[key]),
  }));
}

export function usePlayColumns(): Column<Play>[] {
  const amounts = useAmountColumns({
    stakes: "Stakes",
    payouts: "Payouts",
    cashRevenue: "Cash revenue",
    bonusRevenue: "Bonus revenue",
    grossRevenue: "Gross revenue",
  });
  return [
    { title: "Rounds", numeric: true, cell: (play) => play.rounds.toLocaleString("en") },
    ...amounts,
  ];
}
