import { Button, Paper, Stack, Table, Text } from "@mantine/core";
import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { ErrorAlert } from "./errors.tsx";
import { Loaded } from "./loaded.tsx";

export interface Column<Row> {
  title: string;
  cell(row: Row): ReactNode;
  /** Right-aligned, in tabular figures. */
  numeric?: boolean;
}

interface TableProps<Row> {
  columns: Column<Row>[];
  keyOf(row: Row): string;
  empty?: string;
}

export function DataTable<Row>({
  rows,
  columns,
  keyOf,
  empty = "Nothing here.",
}: TableProps<Row> & { rows: Row[] }): ReactNode {
  return (
    <Paper style={{ overflowX: "auto" }}>
      <Table highlightOnHover tabularNums verticalSpacing={6} horizontalSpacing="sm">
        <Table.Thead>
          <Table.Tr>
            {columns.map(({ title, numeric }) => (
              <Table.Th key={title} ta={numeric ? "right" : undefined}>
                {title}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map((row) => (
            <Table.Tr key={keyOf(row)}>
              {columns.map(({ title, cell, numeric }) => (
                <Table.Td
                  key={title}
                  ta={numeric ? "right" : undefined}
                  maw={420}
                  style={{ overflowWrap: "break-word" }}
                >
                  {cell(row)}
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
      {rows.length === 0 && (
        <Text size="sm" c="dimmed" ta="center" p="xl">
          {empty}
        </Text>
      )}
    </Paper>
  );
}

export function PagedTable<Row>({
  query,
  ...table
}: TableProps<Row> & { query: UseInfiniteQueryResult<Row[]> }): ReactNode {
  return (
    <Stack gap="xs">
      <Loaded query={query}>{(rows) => <DataTable rows={rows} {...table} />}</Loaded>
      {query.isFetchNextPageError && <ErrorAlert error={query.error} />}
      {query.hasNextPage && (
        <Button
          variant="default"
          loading={query.isFetchingNextPage}
          onClick={() => query.fetchNextPage()}
        >
          Show more
        </Button>
      )}
    </Stack>
  );
}
