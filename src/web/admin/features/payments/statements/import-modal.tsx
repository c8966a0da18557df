import type { ReactNode } from "react";
import type { StatementOptions, StatementReport } from "#contract/admin/bank-statements";
import type { PaymentMethod } from "#contract/admin/payment-setup";
import { useFormat } from "../../../session/use-format.ts";
import { useSite } from "../../../session/use-staff.ts";
import { DataTable } from "../../../ui/data-table.tsx";
import { dateOrderChoice, ImportDialog } from "../../../ui/import-dialog.tsx";
import { useArrivalColumns } from "./arrivals.tsx";
import { checkStatement, importStatement } from "./use-statements.ts";

export function ImportModal({
  account: { method, name },
  onClose,
}: {
  account: PaymentMethod;
  onClose(): void;
}): ReactNode {
  const { money } = useFormat();
  const { timeZone } = useSite();
  const columns = useArrivalColumns();
  return (
    <ImportDialog<StatementReport, Pick<StatementOptions, "dateOrder">>
      title={`Import a statement of ${name}`}
      path="bank-statements/import"
      label="Import these lines"
      help={`The bank's own CSV or .xlsx file, never one from a player. Times are ${timeZone} time unless it names a zone. Its columns are remembered, and nothing is credited yet. Up to 10,000 rows and 4 MB.`}
      refresh="payments"
      done="Imported."
      choices={{ dateOrder: dateOrderChoice }}
      suggestions={{ zone: [...new Set([timeZone, "UTC"])] }}
      check={({ body, query }) => checkStatement({ body, query: { ...query, method } })}
      apply={({ body, query }) => importStatement({ body, query: { ...query, method } })}
      summary={({ added, known, skipped, moneyIn }) =>
        `Money in: ${money(moneyIn)}. New lines: ${added}. Imported before: ${known}. Rows with no money in: ${skipped}.`
      }
      // A row of money out may take back a line that was imported before.
      hasWork={({ added, skipped }) => added + skipped > 0}
      preview={({ lines }) => (
        <DataTable<StatementReport["lines"][number]>
          rows={lines}
          keyOf={({ row }) => String(row)}
          columns={[{ title: "Row", cell: ({ row }) => row }, ...columns]}
          empty="No new lines."
        />
      )}
      onClose={onClose}
    />
  );
}
