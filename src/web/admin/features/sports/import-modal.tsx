import type { ReactNode } from "react";
import type { ImportOptions, ImportReport } from "#contract/admin/sports";
import { useSite } from "../../session/use-staff.ts";
import { ChangeTable, dateOrderChoice, ImportDialog } from "../../ui/import-dialog.tsx";
import { applyImport, checkImport } from "./use-sports.ts";

const OTHER_ZONES = [
  "UTC",
  "Asia/Shanghai",
  "Europe/London",
  "America/New_York",
  "America/Chicago",
  "America/Los_Angeles",
];

export function ImportModal({ onClose }: { onClose(): void }): ReactNode {
  const { timeZone } = useSite();
  return (
    <ImportDialog<ImportReport, Pick<ImportOptions, "dateOrder">>
      title="Import fixtures"
      path="sports/import"
      suggestions={{
        sport: ["Basketball", "Football", "Boxing", "E-sports"],
        zone: [...new Set([timeZone, ...OTHER_ZONES])],
      }}
      help={`A CSV or .xlsx file. Times are ${timeZone} time unless the file names a zone, and a handicap is the home side's. Repeat a match on another row for each further line. A match already listed on that day takes the file's time and prices. Up to 10,000 rows and 4 MB.`}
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
