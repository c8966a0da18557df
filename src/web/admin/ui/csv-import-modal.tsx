import { Alert, Button, FileButton, Group, NativeSelect, Stack, Text } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useRef, useState } from "react";
import { DataTable } from "./data-table.tsx";
import { ErrorAlert } from "./errors.tsx";
import { FormModal } from "./form-modal.tsx";
import { optionsOf } from "./options.ts";
import { type AfterAction, useAction } from "./use-action.ts";

interface Findings {
  problemCount: number;
  problems: { row: number; message: string }[];
  ignoredColumns: string[];
}

interface Upload<Options> {
  body: File;
  query: Options;
}

interface Choice {
  label: string;
  /** By value. The first is the default. */
  names: Record<string, string>;
}

interface CsvImportProps<Report, Options> extends AfterAction {
  title: string;
  help: ReactNode;
  /** The button's text. */
  label?: string;
  choices?: { [Name in keyof Options]: Choice };
  check(upload: Upload<Options>): Promise<Report>;
  apply(upload: Upload<Options>, checked: Report): Promise<unknown>;
  summary(report: Report): string;
  hasWork(report: Report): boolean;
  preview(report: Report): ReactNode;
  onClose(): void;
}

export const dateOrderChoice: Choice = {
  label: "Date order",
  names: {
    "": "As the file shows",
    "day-first": "Day first: 31/12",
    "month-first": "Month first: 12/31",
  },
};

/** Checks a file as soon as it is chosen, shows what it would do, and only then imports it. */
export function CsvImportModal<Report extends Findings, Options extends object = object>(
  props: CsvImportProps<Report, Options>,
): ReactNode {
  const { title, help, label = "Import these changes", choices = {}, onClose } = props;
  // So that a corrected file of the same name can be chosen again.
  const forgetFile = useRef<() => void>(null);
  const [options, setOptions] = useState({} as Options);
  const check = useMutation({ mutationFn: (upload: Upload<Options>) => props.check(upload) });
  const { data: report, variables: upload } = check;
  const apply = useAction(async () => report && upload && props.apply(upload, report), props);

  function choose(body: File | null | undefined, changes: object = {}): void {
    const query = { ...options, ...changes };
    setOptions(query);
    if (body) check.mutate({ body, query });
    forgetFile.current?.();
  }

  return (
    <FormModal size={860} title={title} onClose={onClose}>
      <Stack>
        <Text size="sm" c="dimmed">
          {help}
        </Text>
        <Group align="end">
          <FileButton onChange={choose} resetRef={forgetFile} accept=".csv,.tsv,.txt">
            {(button) => (
              <Button {...button} variant="default" loading={check.isPending}>
                {upload?.body.name ?? "Choose a file"}
              </Button>
            )}
          </FileButton>
          {Object.entries<Choice>(choices).map(([name, choice]) => (
            <NativeSelect
              key={name}
              label={choice.label}
              data={optionsOf(choice.names)}
              onChange={({ target }) => choose(upload?.body, { [name]: target.value })}
            />
          ))}
          <Button
            ml="auto"
            loading={apply.isPending}
            disabled={!report || report.problemCount > 0 || !props.hasWork(report)}
            onClick={() => apply.mutate(undefined, { onSuccess: onClose })}
          >
            {label}
          </Button>
        </Group>
        <ErrorAlert error={check.error} />
        {report && <Summary {...report} text={props.summary(report)} />}
        {report && props.hasWork(report) && props.preview(report)}
      </Stack>
    </FormModal>
  );
}

function Summary({
  text,
  problemCount,
  problems,
  ignoredColumns,
}: Findings & { text: string }): ReactNode {
  return (
    <>
      <Alert color={problemCount > 0 ? "red" : "blue"}>
        {text}
        {problemCount > 0 && ` Rows to correct before anything is imported: ${problemCount}.`}
        {problemCount > problems.length && ` The first ${problems.length} are listed.`}
        {ignoredColumns.length > 0 && ` Columns that are not read: ${ignoredColumns.join(", ")}.`}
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
    </>
  );
}

interface ChangesProps<Change> {
  changes: Change[];
  /** The column that says what each change is to. */
  subject: { title: string; cell(change: Change): string };
}

export function ChangeTable<Change extends { row: number; details: string[] }>({
  changes,
  subject,
}: ChangesProps<Change>): ReactNode {
  return (
    <DataTable
      rows={changes}
      keyOf={({ row }) => String(row)}
      columns={[
        { title: "Row", cell: ({ row }) => row },
        subject,
        {
          title: "Change",
          cell: ({ details }) => details.map((detail) => <div key={detail}>{detail}</div>),
        },
      ]}
    />
  );
}
