import { Alert, Anchor, Button, FileButton, Group, NativeSelect, Stack, Text } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useRef, useState } from "react";
import type { Outline, RowNote, SheetFindings, SheetQuery } from "#contract/admin/imports";
import { ApiError } from "#shared/api-error.ts";
import { DataTable } from "./data-table.tsx";
import { ErrorAlert } from "./errors.tsx";
import { FormModal } from "./form-modal.tsx";
import { ImportColumns } from "./import-columns.tsx";
import { optionsOf } from "./options.ts";
import { type AfterAction, useAction } from "./use-action.ts";

interface Upload<Options> {
  body: File;
  query: Options & SheetQuery;
}

interface ImportProps<Report, Options> extends AfterAction {
  title: string;
  help: ReactNode;
  /** The import's route, below /admin/api. Its sample file lies below that. */
  path: string;
  /** The button's text. */
  label?: string;
  choices?: { [Name in keyof Options]: Choice };
  /** Values to offer for a column that is given one value, by the column's name. */
  suggestions?: Record<string, string[]>;
  check(upload: Upload<Options>): Promise<Report>;
  apply(upload: Upload<Options>, checked: Report): Promise<unknown>;
  summary(report: Report): string;
  hasWork(report: Report): boolean;
  preview(report: Report): ReactNode;
  onClose(): void;
}

interface Choice {
  label: string;
  /** By value. The first is the default. */
  names: Record<string, string>;
}

export const dateOrderChoice: Choice = {
  label: "Date order",
  names: {
    "": "As the file shows",
    "day-first": "Day first: 31/12",
    "month-first": "Month first: 12/31",
  },
};

const encodingNames = { "windows-1252": "Windows", macintosh: "Mac" };
/** What was said about one file does not hold for the next. */
const UNSAID: SheetQuery = {
  encoding: undefined,
  sheet: undefined,
  columns: undefined,
  values: undefined,
};

/** Checks a file as soon as it is chosen, shows what it would do, and only then imports it. */
export function ImportDialog<Report extends SheetFindings, Options extends object = object>(
  props: ImportProps<Report, Options>,
): ReactNode {
  const { title, help, path, label = "Import these changes", choices = {}, onClose } = props;
  // So that a corrected file of the same name can be chosen again.
  const forgetFile = useRef<() => void>(null);
  const [options, setOptions] = useState({} as Options & SheetQuery);
  // Kept while the file is read again, so that the columns stay under the hand that changes them.
  const [outline, setOutline] = useState<Outline>();
  const check = useMutation({ mutationFn: (upload: Upload<Options>) => props.check(upload) });
  const { data: report, variables: upload, error } = check;
  const apply = useAction(async () => report && upload && props.apply(upload, report), props);
  const failure = error instanceof ApiError ? error.failure : undefined;

  function change(changes: object, body = upload?.body): void {
    const query = { ...options, ...changes };
    setOptions(query);
    if (!body) return;
    check.mutate(
      { body, query },
      {
        onSettled: (read, refusal) =>
          setOutline((last) => read?.outline ?? outlineIn(refusal) ?? last),
      },
    );
  }

  function choose(body: File | null): void {
    forgetFile.current?.();
    if (!body) return;
    setOutline(undefined);
    change(UNSAID, body);
  }

  return (
    <FormModal size={960} title={title} onClose={onClose}>
      <Stack>
        <Text size="sm" c="dimmed">
          {help}{" "}
          <Anchor inherit underline="always" href={`/admin/api/${path}/sample.csv`} download>
            Download a sample file
          </Anchor>
        </Text>
        <Group align="end">
          <FileButton onChange={choose} resetRef={forgetFile} accept=".xlsx,.csv,.tsv,.txt">
            {(button) => (
              <Button {...button} variant="default" maw={220} loading={check.isPending}>
                {upload?.body.name ?? "Choose a file"}
              </Button>
            )}
          </FileButton>
          {Object.entries<Choice>(choices).map(([name, choice]) => (
            <NativeSelect
              key={name}
              label={choice.label}
              data={optionsOf(choice.names)}
              onChange={({ target }) => change({ [name]: target.value })}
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
        <ErrorAlert error={error} />
        {(options.encoding || failure?.errorCode === "csv_encoding_unknown") && (
          <Encodings chosen={options.encoding} onChoose={(encoding) => change({ encoding })} />
        )}
        {report && <Summary {...report} text={props.summary(report)} />}
        {outline && (
          <ImportColumns
            outline={outline}
            query={options}
            suggestions={props.suggestions}
            isAsked={outlineIn(error) !== undefined}
            onChange={change}
          />
        )}
        {report && <RowNotes title="Problem" notes={report.problems} />}
        {report && props.hasWork(report) && props.preview(report)}
      </Stack>
    </FormModal>
  );
}

function outlineIn(error: unknown): Outline | undefined {
  const outline = error instanceof ApiError ? error.failure.data?.outline : undefined;
  return typeof outline === "string" ? JSON.parse(outline) : undefined;
}

function Encodings({
  chosen,
  onChoose,
}: {
  chosen?: string;
  onChoose(encoding: string): void;
}): ReactNode {
  return (
    <Group gap="xs">
      {Object.entries(encodingNames).map(([encoding, name]) => (
        <Button
          key={encoding}
          variant={encoding === chosen ? "light" : "default"}
          aria-pressed={encoding === chosen}
          onClick={() => onChoose(encoding)}
        >
          Read as {name} text
        </Button>
      ))}
    </Group>
  );
}

function Summary({
  text,
  problemCount,
  problems,
  ignoredColumns,
}: SheetFindings & { text: string }): ReactNode {
  return (
    <Alert color={problemCount > 0 ? "red" : "blue"}>
      {text}
      {problemCount > 0 && ` Rows to correct before anything is imported: ${problemCount}.`}
      {problemCount > problems.length && ` The first ${problems.length} are listed.`}
      {ignoredColumns.length > 0 && ` Columns that are not read: ${ignoredColumns.join(", ")}.`}
    </Alert>
  );
}

export function RowNotes({ title, notes }: { title: string; notes: RowNote[] }): ReactNode {
  if (notes.length === 0) return null;
  return (
    <DataTable
      rows={notes}
      keyOf={({ row }) => String(row)}
      columns={[
        { title: "Row", cell: ({ row }) => row },
        { title, cell: ({ message }) => message },
      ]}
    />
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
