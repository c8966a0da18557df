import { notifications } from "@mantine/notifications";
import type { ReactNode } from "react";
import type { ImportOptions, ListReport, ScreeningList } from "#contract/admin/protection";
import { DataTable } from "../../ui/data-table.tsx";
import { dateOrderChoice, ImportDialog, RowNotes } from "../../ui/import-dialog.tsx";
import { listNames } from "./list-names.ts";
import { checkRestrictedList, importRestrictedList } from "./use-restricted.ts";

const modes = { add: "Add to the list", replace: "Replace the whole list" };

interface ImportModalProps {
  list: ScreeningList;
  onClose(): void;
}

export function ImportModal({ list, onClose }: ImportModalProps): ReactNode {
  return (
    <ImportDialog<ListReport, Partial<Pick<ImportOptions, "mode" | "dateOrder">>>
      title={`Import ${listNames[list].toLowerCase()}`}
      path="restricted/import"
      help="A CSV or .xlsx file with Name, or with Last name and First name. Date of birth, ID number and Reference are optional. Up to 100,000 rows and 12 MB a file; add a longer list in parts."
      label="Import and screen every player"
      refresh="restricted"
      choices={{ mode: { label: "What to do", names: modes }, dateOrder: dateOrderChoice }}
      check={({ body, query }) => checkRestrictedList({ body, query: { ...query, list } })}
      apply={async ({ body, query }) => {
        const { newMatches } = await importRestrictedList({ body, query: { ...query, list } });
        notifications.show({ color: "teal", message: `Imported. New matches: ${newMatches}.` });
      }}
      summary={({ persons, added, removed, warningCount }) =>
        `People in the file: ${persons}. New: ${added}. Leaving the list: ${removed}.${warningCount > 0 ? ` Names to look at: ${warningCount}.` : ""}`
      }
      hasWork={({ persons }) => persons > 0}
      preview={({ sample, warnings }) => (
        <>
          <RowNotes title="Imported as it is, but look at it" notes={warnings} />
          <DataTable
            rows={sample}
            keyOf={({ row }) => String(row)}
            columns={[
              { title: "First rows", cell: ({ row }) => row },
              { title: "Name", cell: ({ name }) => name },
              { title: "Born (year-month-day)", cell: ({ birthday }) => birthday ?? "Unknown" },
              { title: "ID number", cell: ({ idNumber }) => idNumber },
              { title: "Reference", cell: ({ reference }) => reference },
            ]}
          />
        </>
      )}
      onClose={onClose}
    />
  );
}
