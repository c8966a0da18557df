import type { ReactNode } from "react";
import type { Levy, Statement } from "#contract/admin/reports";
import { useFormat } from "../../session/use-format.ts";
import { type Column, DataTable } from "../../ui/data-table.tsx";
import { SectionTitle } from "../../ui/section-title.tsx";
import { useAmountColumns } from "./report-columns.ts";

type LevyRow = Partial<Levy> & { key: string };

export function Duties({ levies, leviesDue, withholding }: Statement): ReactNode {
  const { exactMoney } = useFormat();
  const amountColumn = (title: string, name: keyof Levy): Column<LevyRow> => ({
    title,
    numeric: true,
    cell: ({ [name]: amount }) => amount && exactMoney(amount),
  });
  const rows = levies.map((levy, index) => ({ ...levy, key: String(index) }));
  return (
    <>
      <SectionTitle mb={-8}>Levies</SectionTitle>
      <DataTable<LevyRow>
        rows={[...rows, { key: "total", due: leviesDue }]}
        keyOf={(row) => row.key}
        columns={[
          { title: "Levy", cell: ({ name }) => name ?? <strong>Total</strong> },
          amountColumn("On revenue of", "base"),
          {
            title: "Rate",
            numeric: true,
            cell: ({ percent }) => (percent === null ? "By game type" : percent && `${percent}%`),
          },
          amountColumn("By its rate", "computed"),
          amountColumn("Minimum", "minimum"),
          amountColumn("Due", "due"),
        ]}
      />
      <SectionTitle mb={-8}>Tax on prizes</SectionTitle>
      <DataTable
        rows={[withholding]}
        keyOf={() => "tax"}
        columns={useAmountColumns({
          withheld: "Withheld",
          returned: "Given back by voids",
          due: "Due",
        })}
      />
    </>
  );
}
