import { Alert, Button, FileButton, Group, Modal, Stack, Text } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useRef } from "react";
import type { applyImport, checkImport, ImportReport } from "#contract/admin/catalog";
import { api } from "#shared/api.ts";
import { DataTable } from "../../ui/data-table.tsx";
import { ErrorAlert } from "../../ui/errors.tsx";
import { useAction } from "../../ui/use-action.ts";

export function ImportModal({ onClose }: { onClose(): void }): ReactNode {
  const forgetFile = useRef<() => void>(null);
  const check = useMutation({
    mutationFn: (body: File) =>
      api<typeof checkImport>("POST /admin/api/games/import/check", { body }),
  });
  const apply = useAction(
    ({ body, fingerprint }: { body: File; fingerprint: string }) =>
      api<typeof applyImport>("POST /admin/api/games/import", { body, query: { fingerprint } }),
    { refresh: "catalog", done: "Imported." },
  );
  const { data: report, variables: file } = check;
  const isReady = report?.problemCount === 0 && report.changes.length > 0;

  function choose(chosen: File | null): void {
    if (chosen) check.mutate(chosen);
    forgetFile.current?.();
  }

  return (
    <Modal opened size={860} title="Import games" onClose={onClose} closeOnClickOutside={false}>
      <Stack>
        <Text size="sm" c="dimmed">
          Start from an export. Games are matched by Game ID; an empty cell or a missing column
          keeps the present value. Up to 10,000 rows and 4 MB. You see every change before it is
          saved.
        </Text>
        <Group>
          <FileButton onChange={choose} resetRef={forgetFile} accept=".csv,.tsv,.txt">
            {(props) => (
              <Button {...props} variant="default" loading={check.isPending}>
                Choose a file
              </Button>
            )}
          </FileButton>
          <Text size="sm">{file?.name}</Text>
          {isReady && file && (
            <Button
              ml="auto"
              loading={apply.isPending}
              onClick={() =>
                apply.mutate(
                  { body: file, fingerprint: report.fingerprint },
                  { onSuccess: onClose },
                )
              }
            >
              Import these changes
            </Button>
          )}
        </Group>
        <ErrorAlert error={check.error} />
        {report && <Report report={report} />}
      </Stack>
    </Modal>
  );
}

function Report({ report }: { report: ImportReport }): ReactNode {
  const { added, changed, unchanged, problemCount, problems, changes, ignoredColumns } = report;
  const isCut = problemCount > problems.length || added + changed > changes.length;
  return (
    <>
      <Alert color={problemCount > 0 ? "red" : "blue"}>
        {added} to add, {changed} to change, {unchanged} unchanged, {problemCount} with problems.
        {problemCount > 0 && " Nothing can be imported until those rows are corrected."}
        {ignoredColumns.length > 0 && ` Columns that are not read: ${ignoredColumns.join(", ")}.`}
        {isCut && " Only the first 500 are listed."}
      </Alert>
      {problems.length > 0 && (
        <DataTable
          rows={problems}
          keyOf={({ row }) => String(row)}
          columns={[
            { title: "Row", cell: ({ row }) => row },
            { title: "Problem", cell: ({ message }) => message },
          ]}
        />
      )}
      {changes.length > 0 && (
        <DataTable
          rows={changes}
          keyOf={({ row }) => String(row)}
          columns={[
            { title: "Row", cell: ({ row }) => row },
            { title: "Game ID", cell: ({ gameId }) => gameId },
            {
              title: "Change",
              cell: ({ details }) => details.map((detail) => <div key={detail}>{detail}</div>),
            },
          ]}
        />
      )}
    </>
  );
}
