import { Paper, SimpleGrid } from "@mantine/core";
import type { ReactNode } from "react";
import type { PlayerFilter } from "#contract/admin/player-filters";
import { DayInput, FilterSearch, FilterSelect } from "../../ui/filters.tsx";
import { useSavedFilters } from "../../ui/use-saved-filters.ts";
import { usePlayerFilter } from "./use-player-filter.ts";

const statusNames: Record<NonNullable<PlayerFilter["status"]>, string> = {
  active: "May play",
  break: "On a break or excluded",
  restricted: "Restricted",
  locked: "Locked",
  closed: "Closed",
};

export function FilterFields(): ReactNode {
  const { filter, change } = usePlayerFilter();
  const levels = useSavedFilters().data?.levels ?? [];
  const day = (name: `${"joined" | "played"}${"From" | "To"}`, label: string): ReactNode => (
    <DayInput label={label} day={filter[name] ?? ""} onChange={(to) => change({ [name]: to })} />
  );
  return (
    <Paper p="sm">
      <SimpleGrid cols={{ base: 2, md: 5 }} spacing="sm" verticalSpacing="xs">
        {day("joinedFrom", "Joined from")}
        {day("joinedTo", "Joined to")}
        {day("playedFrom", "Last played from")}
        {day("playedTo", "Last played to")}
        <FilterSearch filter="idleDays" label="Days without play" leftSection={null} />
        <FilterSearch filter="depositsFrom" label="Deposited at least" leftSection={null} />
        <FilterSearch filter="depositsTo" label="Deposited at most" leftSection={null} />
        <FilterSelect
          filter="level"
          label="VIP level"
          names={Object.fromEntries(levels.map(({ id, name }) => [id, name]))}
        />
        <FilterSelect filter="status" label="Status" names={statusNames} />
        <FilterSearch filter="agent" label="In the team of" placeholder="Agent's username" />
      </SimpleGrid>
    </Paper>
  );
}
