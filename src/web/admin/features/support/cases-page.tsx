import { Anchor, Checkbox, Group, SegmentedControl } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { CaseSummary } from "#contract/admin/support";
import { useFormat } from "../../session/use-format.ts";
import { useStaff } from "../../session/use-staff.ts";
import { type Column, PagedTable } from "../../ui/data-table.tsx";
import { FilterSearch, useFilters } from "../../ui/filters.tsx";
import { Page } from "../../ui/page.tsx";
import { PlayerLink } from "../../ui/player-link.tsx";
import { caseStatuses, describeCase } from "./case-names.ts";
import { useCases } from "./use-cases.ts";

export function CasesPage(): ReactNode {
  return (
    <Page
      title="Cases"
      description="Problems that players report on a round or a payment, and requests from people who are locked out."
    >
      <CaseList list="cases" />
    </Page>
  );
}

export function FeedbackPage(): ReactNode {
  return (
    <Page title="Feedback">
      <CaseList list="feedback" />
    </Page>
  );
}

function CaseList({ list }: { list: "cases" | "feedback" }): ReactNode {
  const { dateTime } = useFormat();
  const { username } = useStaff();
  const [filters, setFilters] = useFilters("status", "assignedTo", "number");
  const query = {
    ...filters,
    list,
    status: caseStatuses.find(({ value }) => value === filters.status)?.value ?? "open",
  };
  const cases = useCases(query);

  const columns: Column<CaseSummary>[] = [
    {
      title: "Case",
      cell: ({ caseNumber }) => (
        <Anchor component={Link} href={`/${list}/${caseNumber}`} inherit>
          #{caseNumber}
        </Anchor>
      ),
    },
    { title: "About", cell: describeCase },
    {
      title: "Player",
      cell: ({ player }) => (player ? <PlayerLink player={player} /> : "No such account"),
    },
    { title: "They wrote", cell: (row) => row.firstText },
    { title: "Assigned to", cell: (row) => row.assignedTo },
    { title: "Opened", cell: (row) => dateTime(row.openedAt) },
  ];

  return (
    <>
      <Group>
        <SegmentedControl
          data={[...caseStatuses]}
          value={query.status}
          onChange={(status) => setFilters({ status })}
        />
        <FilterSearch filter="number" aria-label="Case number" placeholder="Case number" />
        <Checkbox
          label="Only mine"
          checked={filters.assignedTo === username}
          onChange={(event) => setFilters({ assignedTo: event.target.checked ? username : null })}
        />
      </Group>
      <PagedTable query={cases} columns={columns} keyOf={(row) => row.caseNumber} />
    </>
  );
}
