import { Anchor, Group, SegmentedControl } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { CheckRow } from "#contract/admin/identity";
import { useFormat } from "../../session/use-format.ts";
import { type Column, PagedTable } from "../../ui/data-table.tsx";
import { FilterSearch, useFilters } from "../../ui/filters.tsx";
import { optionsOf } from "../../ui/options.ts";
import { Page } from "../../ui/page.tsx";
import { PlayerLink } from "../../ui/player-link.tsx";
import { idTypeNames, statusNames } from "./check-names.ts";
import { useChecks } from "./use-identity.ts";

export function ChecksPage(): ReactNode {
  const { dateTime } = useFormat();
  const [{ status = "pending", username }, setFilters] = useFilters("status", "username");
  const query = { status: status as CheckRow["status"], username };
  const checks = useChecks(query);

  const columns: Column<CheckRow>[] = [
    {
      title: "Check",
      cell: ({ id }) => (
        <Anchor component={Link} href={`/identity/${id}`} inherit>
          {status === "pending" ? "Review" : "Open"} #{id}
        </Anchor>
      ),
    },
    { title: "Player", cell: ({ player }) => <PlayerLink player={player} /> },
    { title: "Document", cell: ({ idType }) => idTypeNames[idType] },
    { title: "Submitted", cell: ({ submittedAt }) => dateTime(submittedAt) },
  ];
  if (status !== "pending") columns.push({ title: "Decided by", cell: (row) => row.decidedBy });
  if (status === "rejected") columns.push({ title: "Reason", cell: (row) => row.reason });

  return (
    <Page
      title="Identity checks"
      description="The longest wait is first. Opening a check is recorded in the audit log."
    >
      <Group>
        <SegmentedControl
          data={optionsOf(statusNames)}
          value={status}
          onChange={(value) => setFilters({ status: value })}
        />
        <FilterSearch filter="username" aria-label="Username" placeholder="Username" />
      </Group>
      <PagedTable query={checks} columns={columns} keyOf={(row) => row.id} />
    </Page>
  );
}
