import { Anchor, Group, Select } from "@mantine/core";
import type { ReactNode } from "react";
import type { DeskHand, listDeskHands } from "#contract/admin/poker";
import { api } from "#shared/api.ts";
import { useFormat } from "../../session/use-format.ts";
import { type Column, PagedTable } from "../../ui/data-table.tsx";
import { FilterSearch, useFilters } from "../../ui/filters.tsx";
import { Page } from "../../ui/page.tsx";
import { PlayerLink } from "../../ui/player-link.tsx";
import { usePagedList } from "../../ui/use-paged-list.ts";
import { HandDrawer } from "./hand-drawer.tsx";
import { useDeskTables } from "./use-poker.ts";

export function HandsPage(): ReactNode {
  const { money, dateTime } = useFormat();
  const [{ hand: openedId, ...filters }, setFilters] = useFilters("tableId", "username", "hand");
  const hands = usePagedList(["poker", "hands", filters], (cursor) =>
    api<typeof listDeskHands>("GET /admin/api/poker/hands", { query: { ...filters, cursor } }),
  );
  const tables = useDeskTables().data ?? [];
  const columns: Column<DeskHand>[] = [
    {
      title: "Hand",
      cell: ({ id }) => (
        <Anchor component="button" size="sm" onClick={() => setFilters({ hand: id })}>
          {id}
        </Anchor>
      ),
    },
    { title: "Dealt", cell: (hand) => dateTime(hand.startedAt) },
    { title: "Table", cell: (hand) => hand.tableName },
    {
      title: "Players",
      cell: ({ players }) => (
        <Group gap="xs">
          {players.map((player) => (
            <span key={player.id}>
              <PlayerLink player={player} />
            </span>
          ))}
        </Group>
      ),
    },
    { title: "Pot", numeric: true, cell: (hand) => (hand.isVoid ? "Void" : money(hand.pot)) },
    { title: "Rake", numeric: true, cell: (hand) => money(hand.rake) },
  ];
  return (
    <Page title="Poker hands" description="Finished hands at cash tables, newest first.">
      <Group align="end">
        <FilterSearch filter="username" label="Player" placeholder="Whole username" />
        <Select
          label="Table"
          placeholder="All tables"
          clearable
          clearButtonProps={{ "aria-label": "All tables" }}
          data={tables.map(({ id, name }) => ({ value: id, label: name }))}
          value={filters.tableId ?? null}
          onChange={(tableId) => setFilters({ tableId })}
        />
      </Group>
      <PagedTable query={hands} columns={columns} keyOf={({ id }) => id} empty="No such hands." />
      {openedId && <HandDrawer id={openedId} onClose={() => setFilters({ hand: null })} />}
    </Page>
  );
}
