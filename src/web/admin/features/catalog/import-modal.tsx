import type { ReactNode } from "react";
import type { applyImport, checkImport, ImportReport } from "#contract/admin/catalog";
import { api } from "#shared/api.ts";
import { ChangeTable, CsvImportModal } from "../../ui/csv-import-modal.tsx";

export function ImportModal({ onClose }: { onClose(): void }): ReactNode {
  return (
    <CsvImportModal<ImportReport>
      title="Import games"
      help="Start from an export. Games are matched by Game ID; an empty cell or a missing column keeps the present value. Up to 10,000 rows and 4 MB. You see the changes, up to 500, before they are saved."
      refresh="catalog"
      done="Imported."
      check={({ body }) => api<typeof checkImport>("POST /admin/api/games/import/check", { body })}
      apply={({ body }, { fingerprint }) =>
        api<typeof applyImport>("POST /admin/api/games/import", { body, query: { fingerprint } })
      }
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
