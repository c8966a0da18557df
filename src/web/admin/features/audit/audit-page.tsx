import { Anchor, Code, Group, Modal, SimpleGrid, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { AuditEntry } from "#contract/admin/audit";
import { useFormat } from "../../session/use-format.ts";
import { type Column, PagedTable } from "../../ui/data-table.tsx";
import { DayRange, FilterSearch, useFilters } from "../../ui/filters.tsx";
import { Page } from "../../ui/page.tsx";
import { useAudit } from "./use-audit.ts";

const ONE_LINE = { whiteSpace: "nowrap" } as const;

export function AuditPage(): ReactNode {
  const { dateTime } = useFormat();
  const [filters, setFilters] = useFilters("search", "author", "subject", "from", "to");
  const [opened, setOpened] = useState<AuditEntry>();
  const entries = useAudit(filters);

  const columns: Column<AuditEntry>[] = [
    { title: "When", cell: (entry) => <span style={ONE_LINE}>{dateTime(entry.at)}</span> },
    { title: "Who", cell: (entry) => <span style={ONE_LINE}>{entry.author}</span> },
    { title: "From", cell: (entry) => entry.address },
    { title: "What", cell: (entry) => <Code>{entry.action}</Code> },
    { title: "Subject", cell: (entry) => entry.subject },
    { title: "Why", cell: (entry) => entry.reason },
    {
      title: "Change",
      cell: (entry) =>
        (entry.before ?? entry.after) !== null && (
          <Anchor component="button" size="sm" style={ONE_LINE} onClick={() => setOpened(entry)}>
            Before and after
          </Anchor>
        ),
    },
  ];

  return (
    <Page
      title="Audit log"
      description="Every change that staff have made. Nothing here can be edited or deleted."
    >
      <Group align="end">
        <FilterSearch
          filter="search"
          label="Search"
          placeholder="Action, subject, reason or value"
          w={340}
        />
        <FilterSearch filter="author" label="Staff username" />
        <DayRange from={filters.from} to={filters.to} onChange={setFilters} />
      </Group>
      <PagedTable
        query={entries}
        columns={columns}
        keyOf={(entry) => entry.id}
        empty="No change matches."
      />
      {opened && (
        <Modal
          opened
          size={1000}
          title={`${opened.action} · ${opened.subject}`}
          onClose={() => setOpened(undefined)}
        >
          <SimpleGrid cols={2}>
            <Snapshot title="Before" value={opened.before} />
            <Snapshot title="After" value={opened.after} />
          </SimpleGrid>
        </Modal>
      )}
    </Page>
  );
}

function Snapshot({ title, value }: { title: string; value: unknown }): ReactNode {
  return (
    <div>
      <Text size="sm" fw={600} mb={4}>
        {title}
      </Text>
      <Code block style={{ whiteSpace: "pre-wrap", overflowWrap: "anywhere" }}>
        {value === null ? "Nothing" : JSON.stringify(value, null, 2)}
      </Code>
    </div>
  );
}
