import { Group, SegmentedControl } from "@mantine/core";
import type { ReactNode } from "react";
import type { AlertKind } from "#contract/admin/compliance";
import { PagedTable } from "../../ui/data-table.tsx";
import { FilterSelect, useFilters } from "../../ui/filters.tsx";
import { optionsOf } from "../../ui/options.ts";
import { Page } from "../../ui/page.tsx";
import { kindNames, useAlertColumns } from "./alert-columns.tsx";
import { useAlerts } from "./use-alerts.ts";

export function AlertsPage(): ReactNode {
  const [{ status = "open", kind }, setFilters] = useFilters("status", "kind");
  const query = { status: status as "open" | "closed", kind: kind as AlertKind | undefined };
  const alerts = useAlerts(query);
  return (
    <Page
      title="Alerts"
      description="An alert stops nothing by itself, and the player is not told."
    >
      <Group>
        <SegmentedControl
          data={optionsOf({ open: "Open", closed: "Closed" })}
          value={status}
          onChange={(value) => setFilters({ status: value })}
        />
        <FilterSelect filter="kind" aria-label="Kind" all="Every kind" names={kindNames} />
      </Group>
      <PagedTable query={alerts} columns={useAlertColumns()} keyOf={(row) => row.id} />
    </Page>
  );
}
