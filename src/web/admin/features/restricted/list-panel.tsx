import { Button, Text } from "@mantine/core";
import { Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { ScreeningList } from "#contract/admin/protection";
import { useFormat } from "../../session/use-format.ts";
import { Panel } from "../../ui/panel.tsx";
import { ImportModal } from "./import-modal.tsx";
import { listNames } from "./list-names.ts";
import { useRestrictedList } from "./use-restricted.ts";

export function ListPanel({ list }: { list: ScreeningList }): ReactNode {
  const { dateTime } = useFormat();
  const [isImporting, setImporting] = useState(false);
  const { data } = useRestrictedList(list);
  const last = data?.lastImport;
  return (
    <Panel title={listNames[list]}>
      <Text size="sm" c="dimmed">
        {last &&
          `Listed: ${data.persons.toLocaleString("en")}. Imported ${dateTime(last.importedAt)}, by ${last.importedBy}.`}
        {last === null && "No list has been imported yet."}
      </Text>
      <Button
        variant="default"
        leftSection={<Upload size={16} />}
        onClick={() => setImporting(true)}
      >
        Import {listNames[list].toLowerCase()}
      </Button>
      {isImporting && <ImportModal list={list} onClose={() => setImporting(false)} />}
    </Panel>
  );
}
