import type { ReactNode } from "react";
import type { ImportOptions, ImportReport } from "#contract/admin/sports";
import { useSite } from "../../session/use-staff.ts";
import { ChangeTable, CsvImportModal, dateOrderChoice } from "../../ui/csv-import-modal.tsx";
import { applyImport, checkImport } from "./use-sports.ts";

export function ImportModal({ onClose }: { onClose(): void }): ReactNode {
  const { timeZone } = useSite();
  return (
    <CsvImportModal<ImportReport, Pick<ImportOptions, "dateOrder">>
      title="Import fixtures"
      help={`Start from an export, which has the columns. Times are ${timeZone} time, and a handicap is the home side's. Repeat a match on another row for each further line. A match already listed on that day takes the file's time and prices. Up to 500 rows and 1 MB.`}
      refresh="sports"
      done="Imported."
      choices={{ dateOrder: dateOrderChoice }}
      check={checkImport}
      apply={({ body, query }, { fingerprint }) => applyImport(body, { ...query, fingerprint })}
      summary={({ added, changed, unchanged }) =>
        `${added} to add, ${changed} to change, ${unchanged} unchanged.`
      }
      hasWork={({ changes }) => changes.length > 0}
      preview={({ changes }) => (
        <ChangeTable changes={changes} subject={{ title: "Match", cell: (row) => row.match }} />
      )}
      onClose={onClose}
    />
  );
}
