import type { ReactNode } from "react";
import type { ImportReport } from "#contract/admin/catalog";
import { ChangeTable, CsvImportModal } from "../../ui/csv-import-modal.tsx";
import { applyImport, checkImport } from "./use-catalog.ts";

export function ImportModal({ onClose }: { onClose(): void }): ReactNode {
  return (
    <CsvImportModal<ImportReport>
      title="Import games"
      help="Start from an export. Games are matched by Game ID; an empty cell or a missing column keeps the present value. Up to 10,000 rows and 4 MB. You see the changes, up to 500, before they are saved."
      refresh="catalog"
      done="Imported."
      check={({ body }) => checkImport(body)}
      apply={({ body }, { fingerprint }) => applyImport(body, { fingerprint })}
      summary={({ added, changed, unchanged }) =>
        `${added} to add, ${changed} to change, ${unchanged} unchanged.`
      }
      hasWork={({ changes }) => changes.length > 0}
      preview={({ changes }) => (
        <ChangeTable changes={changes} subject={{ title: "Game ID", cell: (row) => row.gameId }} />
      )}
      onClose={onClose}
    />
  );
}
