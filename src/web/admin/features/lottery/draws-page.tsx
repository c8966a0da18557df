import { Anchor, Group, SegmentedControl, Select } from "@mantine/core";
import type { ReactNode } from "react";
import type { DrawFilter, DrawRow } from "#contract/admin/lottery";
import { useFormat } from "../../session/use-format.ts";
import { type Column, PagedTable } from "../../ui/data-table.tsx";
import { ExportLink } from "../../ui/export-link.tsx";
import { DayRange, useFilters } from "../../ui/filters.tsx";
import { Page } from "../../ui/page.tsx";
import { DrawDrawer, DrawState } from "./draw-drawer.tsx";
import { useDrawRows, useGameRules } from "./use-lottery.ts";

const views: { value: DrawFilter["show"]; label: string }[] = [
  { value: "sold", label: "With tickets" },
  { value: "open", label: "On sale" },
  { value: "waiting", label: "Waiting for staff" },
  { value: "all", label: "All" },
];

export function DrawsPage(): ReactNode {
  const { money, dateTime } = useFormat();
  const [{ draw: openedId, ...filters }, setFilters] = useFilters(
    "gameId",
    "show",
    "from",
    "to",
    "draw",
  );
  const show = views.find(({ value }) => value === filters.show)?.value ?? "sold";
  const draws = useDrawRows(filters, show);
  const games = useGameRules().data ?? [];

  const columns: Column<DrawRow>[] = [
    {
      title: "Issue",
      cell: ({ id, issue }) => (
        <Anchor component="button" size="sm" onClick={() => setFilters({ draw: id })}>
          {issue}
        </Anchor>
      ),
    },
    { title: "Game", cell: (draw) => draw.gameName },
    { title: "Draw time", cell: (draw) => dateTime(draw.drawsAt) },
    { title: "State", cell: (draw) => <DrawState draw={draw} /> },
    {
      title: "Result",
      cell: ({ numbers, kind }) => numbers?.slice(0, kind === "thai" ? 2 : 1).join(" "),
    },
    { title: "Tickets", numeric: true, cell: (draw) => draw.tickets },
    { title: "Stakes", numeric: true, cell: (draw) => money(draw.stakes) },
    { title: "Payouts", numeric: true, cell: (draw) => money(draw.payouts) },
    { title: "Revenue", numeric: true, cell: ({ revenue }) => revenue && money(revenue) },
  ];

  return (
    <Page
      title="Lottery draws"
      description="Real money only. Open a draw for its live exposure, or to enter its result."
      actions={<ExportLink path="lottery/draws" query={{ ...filters, show }} />}
    >
      <Group align="end">
        <SegmentedControl
          data={views}
          value={show}
          onChange={(value) => setFilters({ show: value })}
        />
        <Select
          label="Game"
          placeholder="All games"
          clearable
          clearButtonProps={{ "aria-label": "All games" }}
          data={games.map(({ gameId, name }) => ({ value: gameId, label: name }))}
          value={filters.gameId ?? null}
          onChange={(gameId) => setFilters({ gameId })}
        />
        <DayRange from={filters.from} to={filters.to} onChange={setFilters} />
      </Group>
      <PagedTable query={draws} columns={columns} keyOf={({ id }) => id} empty="No such draws." />
      {openedId && <DrawDrawer id={openedId} onClose={() => setFilters({ draw: null })} />}
    </Page>
  );
}
