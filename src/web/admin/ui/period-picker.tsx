import { Button, Group } from "@mantine/core";
import type { ReactNode } from "react";
import type { Period } from "#contract/admin/reports";
import { useSite } from "../session/use-staff.ts";
import { DayRange, useFilters } from "./filters.tsx";

const DAY = 86_400_000;

export function useToday(): string {
  // This locale writes a date as YYYY-MM-DD.
  return new Date().toLocaleDateString("sv-SE", { timeZone: useSite().timeZone });
}

function lastDays(today: string, count: number): Period {
  return {
    from: new Date(Date.parse(today) - (count - 1) * DAY).toISOString().slice(0, 10),
    to: today,
  };
}

/** The period in the URL, or else the last so many days. */
export function usePeriod(defaultDays: number): Period {
  const [filters] = useFilters("from", "to");
  return { ...lastDays(useToday(), defaultDays), ...filters };
}

export function PeriodPicker({ period }: { period: Period }): ReactNode {
  const [, setFilters] = useFilters("from", "to");
  const today = useToday();
  const presets: [string, Period][] = [
    ["Today", lastDays(today, 1)],
    ["7 days", lastDays(today, 7)],
    ["14 days", lastDays(today, 14)],
    ["30 days", lastDays(today, 30)],
    ["This month", lastDays(today, Number(today.slice(8)))],
  ];
  const [current] =
    presets.find(([, { from, to }]) => from === period.from && to === period.to) ?? [];

  return (
    <Group align="end" gap="sm">
      <DayRange {...period} onChange={setFilters} />
      <Button.Group>
        {presets.map(([name, days]) => (
          <Button
            key={name}
            variant={name === current ? "filled" : "default"}
            aria-pressed={name === current}
            onClick={() => setFilters(days)}
          >
            {name}
          </Button>
        ))}
      </Button.Group>
    </Group>
  );
}
