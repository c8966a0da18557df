import { Group, SegmentedControl } from "@mantine/core";
import type { ReactNode } from "react";
import type { RiskKind } from "#contract/admin/risk";
import { FilterSelect, useFilters } from "../../ui/filters.tsx";
import { optionsOf } from "../../ui/options.ts";
import { Page } from "../../ui/page.tsx";
import { RiskItems, riskKindNames } from "../../ui/risk-items.tsx";

export function QueuePage(): ReactNode {
  const [{ status = "open", kind }, setFilters] = useFilters("status", "kind");
  return (
    <Page
      title="Risk queue"
      description="An item is a reason to look, not proof. It stops nothing by itself."
    >
      <Group>
        <SegmentedControl
          data={optionsOf({ open: "Open", closed: "Closed" })}
          value={status}
          onChange={(value) => setFilters({ status: value })}
        />
        <FilterSelect filter="kind" aria-label="Kind" all="Every kind" names={riskKindNames} />
      </Group>
      <RiskItems
        query={{ status: status as "open" | "closed", kind: kind as RiskKind | undefined }}
      />
    </Page>
  );
}
