import { Anchor, Group, SegmentedControl } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { CaseRow } from "#contract/admin/compliance-cases";
import { type Column, PagedTable } from "../../ui/data-table.tsx";
import { DueDate } from "../../ui/due-date.tsx";
import { useFilters } from "../../ui/filters.tsx";
import { optionsOf } from "../../ui/options.ts";
import { Page } from "../../ui/page.tsx";
import { PlayerLink } from "../../ui/player-link.tsx";
import { outcomeOf, reportNames, statusNames } from "./case-names.ts";
import { OpenCase } from "./open-case.tsx";
import { useCases } from "./use-compliance-cases.ts";

const columns: Column<CaseRow>[] = [
  {
    title: "Case",
    cell: ({ id, title }) => (
      <Anchor component={Link} href={`/compliance-cases/${id}`} inherit>
        {id}: {title}
      </Anchor>
    ),
  },
  { title: "Player", cell: ({ player }) => <PlayerLink player={player} /> },
  { title: "Owner", cell: ({ owner }) => owner ?? "Nobody" },
  { title: "Due", cell: (row) => <DueDate {...row} /> },
  { title: "Report", cell: ({ report }) => (report ? reportNames[report] : "Undecided") },
  { title: "Outcome", cell: outcomeOf },
];

export function CasesPage(): ReactNode {
  const [{ status = "open" }, setFilters] = useFilters("status");
  const cases = useCases(status as CaseRow["status"]);
  return (
    <Page
      title="Case files"
      description="A case ends in a report that you file with the authority yourself, or in a reason why none is needed."
      actions={<OpenCase />}
    >
      <Group>
        <SegmentedControl
          data={optionsOf(statusNames)}
          value={status}
          onChange={(value) => setFilters({ status: value })}
        />
      </Group>
      <PagedTable query={cases} columns={columns} keyOf={({ id }) => id} empty="No cases." />
    </Page>
  );
}
