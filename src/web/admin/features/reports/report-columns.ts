import type { Play } from "#contract/admin/reports";
import { useFormat } from "../../session/use-format.ts";
import type { Column } from "../../ui/data-table.tsx";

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
