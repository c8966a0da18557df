import { Group, SegmentedControl } from "@mantine/core";
import type { ReactNode } from "react";
import type { Grouping, PlayRow } from "#contract/admin/reports";
import { PagedTable } from "../../ui/data-table.tsx";
import { ExportLink } from "../../ui/export-link.tsx";
import { useFilters } from "../../ui/filters.tsx";
import { Page } from "../../ui/page.tsx";
import { PeriodPicker, usePeriod } from "../../ui/period-picker.tsx";
import { PlayerLink } from "../../ui/player-link.tsx";
import { usePlayColumns } from "./report-columns.ts";
import { TOTAL_KEY, usePlayReport } from "./use-reports.ts";

const titles: Record<Grouping, string> = {
  day: "Day",
  game: "Game",
  vendor: "Vendor",
  player: "Player",
};
const groupings = Object.keys(titles) as Grouping[];

export function PlayPage(): ReactNode {
  const period = usePeriod(30);
  const [filters, setFilters] = useFilters("by");
  const by = groupings.find((grouping) => grouping === filters.by) ?? "day";
  const rows = usePlayReport(period, by);

  function nameOf({ key, name }: PlayRow): ReactNode {
    if (key === TOTAL_KEY) return <strong>{name}</strong>;
    return by === "player" ? <PlayerLink player={{ id: key, username: name }} /> : name;
  }

  const exports = (
    <>
      <ExportLink path="reports/play" query={{ ...period, by }} disabled={rows.isError} />
      <ExportLink
        path="reports/rounds"
        query={period}
        label="Export every round"
        disabled={rows.isError}
      />
    </>
  );
  return (
    <Page
      title="Play"
      description="Real rounds, on the day that they settled. Revenue is stakes less payouts."
      actions={exports}
    >
      <Group align="end" justify="space-between">
        <SegmentedControl
          aria-label="Group by"
          data={groupings.map((value) => ({ value, label: `By ${value}` }))}
          value={by}
          onChange={(value) => setFilters({ by: value })}
        />
        <PeriodPicker period={period} />
      </Group>
      <PagedTable<PlayRow>
        query={rows}
        columns={[{ title: titles[by], cell: nameOf }, ...usePlayColumns()]}
        keyOf={(row) => row.key}
        empty="Nobody played in this period."
      />
    </Page>
  );
}
