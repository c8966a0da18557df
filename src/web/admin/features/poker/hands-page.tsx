import { Anchor, Group, Select } from "@mantine/core";
import type { ReactNode } from "react";
import type { DeskHand } from "#contract/admin/poker";
import { useFormat } from "../../session/use-format.ts";
import { type Column, PagedTable } from "../../ui/data-table.tsx";
import { FilterSearch, useFilters } from "../../ui/filters.tsx";
import { Page } from "../../ui/page.tsx";
import { PlayerLink } from "../../ui/player-link.tsx";
import { HandDrawer } from "./hand-drawer.tsx";
import { useDeskHands, useDeskTables } from "./use-poker.ts";

export function HandsPage(): ReactNode {
  const { money, dateTime } = useFormat();
  const [{ hand: openedId, ...filters }, setFilters] = useFilters("tableId", "username", "hand");
  const hands = useDeskHands(filters);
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
