import { Alert, Button, FileInput, Group, Modal, NativeSelect, Stack, Text } from "@mantine/core";
import { notifications } from "@mantine/notifications";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type {
  checkRestrictedList,
  ImportOptions,
  importRestrictedList,
  ListReport,
} from "#contract/admin/protection";
import { api } from "#shared/api.ts";
import { DataTable } from "../../ui/data-table.tsx";
import { ErrorAlert } from "../../ui/errors.tsx";
import { optionsOf } from "../../ui/options.ts";
import { useAction } from "../../ui/use-action.ts";

type Request = { body: File; query: ImportOptions };

const modes = optionsOf({ add: "Add to the list", replace: "Replace the whole list" });
const dateOrders = optionsOf({
  "": "As the file shows",
  "day-first": "Day first: 31/12/1990",
  "month-first": "Month first: 12/31/1990",
});

export function ImportModal({ onClose }: { onClose(): void }): ReactNode {
  const [file, setFile] = useState<File | null>(null);
  const [options, setOptions] = useState<ImportOptions>({ mode: "add" });
  const check = useMutation({
    mutationFn: (request: Request) =>
      api<typeof checkRestrictedList>("POST /admin/api/restricted/import/check", request),
  });
  const apply = useAction(
    async (request: Request) => {
      const { newMatches } = await api<typeof importRestrictedList>(
        "POST /admin/api/restricted/import",
        request,
      );
      notifications.show({ color: "teal", message: `Imported. New matches: ${newMatches}.` });
    },
    { refresh: "restricted" },
  );

  function choose(body: File | null, changes: object = {}): void {
    const query = { ...options, ...changes };
    setFile(body);
    setOptions(query);
    if (body) check.mutate({ body, query });
    else check.reset();
  }

  const { data: report, variables: checked } = check;
  return (
    <Modal
      opened
      size={860}
      title="Import restricted persons"
      onClose={onClose}
      closeOnClickOutside={false}
    >
      <Stack>
        <Text size="sm" c="dimmed">
          A CSV with Name, or with Last name and First name. Date of birth, ID number and Reference
          are optional. Up to 100,000 rows and 12 MB a file; add a longer list in parts.
        </Text>
        <Group grow>
          <FileInput
            label="File"
            placeholder="Choose a file"
            accept=".csv,.tsv,.txt"
            value={file}
            onChange={choose}
          />
          <NativeSelect
            label="What to do"
            data={modes}
            onChange={({ target }) => choose(file, { mode: target.value })}
          />
          <NativeSelect
            label="Date order"
            data={dateOrders}
            onChange={({ target }) => choose(file, { dateOrder: target.value })}
          />
        </Group>
        <ErrorAlert error={check.error} />
        {report && <Report {...report} />}
        <Group>
          <Button
            loading={check.isPending || apply.isPending}
            disabled={!report || report.problemCount > 0 || report.persons === 0}
            onClick={() => checked && apply.mutate(checked, { onSuccess: onClose })}
          >
            Import and screen every player
          </Button>
        </Group>
      </Stack>
    </Modal>
  );
}

function Report({
  persons,
  added,
  removed,
  problemCount,
  problems,
  sample,
  ignoredColumns,
}: ListReport): ReactNode {
  return (
    <>
      <Alert color={problemCount > 0 ? "red" : "blue"}>
        People in the file: {persons}. New: {added}. Leaving the list: {removed}.
        {problemCount > 0 && ` Rows to correct before anything is imported: ${problemCount}.`}
        {ignoredColumns.length > 0 && ` Columns that are not read: ${ignoredColumns.join(", ")}.`}
      </Alert>
      {problemCount > 0 ? (
        <DataTable
          rows={problems}
          keyOf={({ row }) => String(row)}
          columns={[
            { title: "Row", cell: ({ row }) => row },
            { title: "Problem", cell: ({ message }) => message },
          ]}
        />
      ) : (
        <DataTable
          rows={sample}
          keyOf={({ row }) => String(row)}
          columns={[
            { title: "First rows", cell: ({ row }) => row },
            { title: "Name", cell: ({ name }) => name },
            { title: "Born (year-month-day)", cell: ({ birthday }) => birthday },
            { title: "ID number", cell: ({ idNumber }) => idNumber },
            { title: "Reference", cell: ({ reference }) => reference },
          ]}
        />
      )}
    </>
  );
}
