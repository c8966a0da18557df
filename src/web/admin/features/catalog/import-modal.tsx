import type { ReactNode } from "react";
import type { ImportReport } from "#contract/admin/catalog";
import { categoryNames } from "#contract/admin/names";
import { GAME_TYPES } from "#contract/catalog";
import { ChangeTable, ImportDialog } from "../../ui/import-dialog.tsx";
import { applyImport, checkImport } from "./use-catalog.ts";

export function ImportModal({ onClose }: { onClose(): void }): ReactNode {
  return (
    <ImportDialog<ImportReport>
      title="Import games"
      path="games/import"
      suggestions={{
        gameType: GAME_TYPES.map((type) => categoryNames[type]),
        hot: ["Yes", "No"],
        enabled: ["Yes", "No"],
      }}
      help="A CSV or .xlsx file; start from an export. Games are matched by Game ID; an empty cell or a missing column keeps the present value. Up to 10,000 rows and 4 MB. You see the changes, up to 500, before they are saved."
      refresh="catalog"
      done="Imported."
      check={({ body, query }) => checkImport(body, query)}
      apply={({ body, query }, { fingerprint }) => applyImport(body, { ...query, fingerprint })}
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
