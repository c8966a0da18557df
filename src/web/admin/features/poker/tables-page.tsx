import { Anchor, Button, Switch } from "@mantine/core";
import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { DeskTable } from "#contract/admin/poker";
import { useFormat } from "../../session/use-format.ts";
import { useMay } from "../../session/use-staff.ts";
import { type Column, DataTable } from "../../ui/data-table.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { Page } from "../../ui/page.tsx";
import { PlayerLink } from "../../ui/player-link.tsx";
import { SectionTitle } from "../../ui/section-title.tsx";
import { useAction } from "../../ui/use-action.ts";
import { kinds } from "./kinds.ts";
import { TableEditor } from "./table-editor.tsx";
import { saveTable, useDeskTables } from "./use-poker.ts";

type SeatRow = DeskTable["seats"][number] & { tableName: string };

const statusNames = { playing: "Playing", sittingOut: "Sitting out", leaving: "Leaving" };

export function TablesPage(): ReactNode {
  const [edited, setEdited] = useState<DeskTable | "new">();
  const addButton = useMay()("poker.edit") && (
    <Button leftSection={<Plus size={16} />} onClick={() => setEdited("new")}>
      New table
    </Button>
  );
  return (
    <Page
      title="Poker tables"
      description="Cash tables of Hold'em and Tongits. Closing one lets its hand finish, then returns everyone's chips to their wallets."
      actions={addButton}
    >
      <Loaded query={useDeskTables()}>
        {(tables) => (
          <>
            <Tables tables={tables} onEdit={setEdited} />
            <SectionTitle>Seated now</SectionTitle>
            <Seats tables={tables} />
          </>
        )}
      </Loaded>
      {edited && (
        <TableEditor
          table={edited === "new" ? undefined : edited}
          onClose={() => setEdited(undefined)}
        />
      )}
    </Page>
  );
}

function Tables({
  tables,
  onEdit,
}: {
  tables: DeskTable[];
  onEdit(table: DeskTable): void;
}): ReactNode {
  const { money } = useFormat();
  const mayEdit = useMay()("poker.edit");
  const toggle = useAction(
    (table: DeskTable) => saveTable(table.id, { ...table, isOpen: !table.isOpen }),
    { refresh: "poker" },
  );
  const columns: Column<DeskTable>[] = [
    {
      title: "Table",
      cell: (table) => (
        <Anchor component="button" size="sm" onClick={() => onEdit(table)}>
          {table.name}
        </Anchor>
      ),
    },
    { title: "Game", cell: ({ kind }) => kinds[kind].name },
    {
      title: "Open",
      cell: (table) => (
        <Switch
          aria-label={`${table.name} is open`}
          checked={table.isOpen}
          disabled={!mayEdit || toggle.isPending}
          onChange={() => toggle.mutate(table)}
        />
      ),
    },
    {
      title: "Seated",
      numeric: true,
      cell: ({ seats, seatCount }) => `${seats.length} of ${seatCount}`,
    },
    {
      title: "Blinds, or ante / stake",
      numeric: true,
      cell: (table) => `${money(table.smallBlind)} / ${money(table.bigBlind)}`,
    },
    {
      title: "Buy-in",
      numeric: true,
      cell: (table) => `${money(table.minBuyIn)} – ${money(table.maxBuyIn)}`,
    },
    { title: "Rake", numeric: true, cell: (table) => `${table.rakePercent}%` },
    { title: "Cap", numeric: true, cell: (table) => money(table.rakeCap) },
    { title: "Turn", numeric: true, cell: (table) => `${table.turnSeconds} s` },
    {
      title: "History",
      cell: ({ id }) => (
        <Anchor component={Link} size="sm" href={`/poker/hands?tableId=${id}`}>
          Hands
        </Anchor>
      ),
    },
  ];
  return (
    <DataTable rows={tables} columns={columns} keyOf={({ id }) => id} empty="No cash table yet." />
  );
}

function Seats({ tables }: { tables: DeskTable[] }): ReactNode {
  const { money } = useFormat();
  const rows = tables.flatMap(({ seats, name }) =>
    seats.map((seat) => ({ ...seat, tableName: name })),
  );
  const columns: Column<SeatRow>[] = [
    { title: "Player", cell: ({ player }) => <PlayerLink player={player} /> },
    { title: "Table", cell: (seat) => `${seat.tableName}, seat ${seat.position + 1}` },
    { title: "State", cell: (seat) => statusNames[seat.status] },
    { title: "Hands", numeric: true, cell: (seat) => seat.hands },
    { title: "Brought", numeric: true, cell: (seat) => money(seat.bought) },
    { title: "Chips", numeric: true, cell: (seat) => money(seat.chips) },
    { title: "Of which antes", numeric: true, cell: (seat) => money(seat.antes) },
  ];
  const keyOf = ({ tableName, position }: SeatRow): string => `${tableName} ${position}`;
  return <DataTable rows={rows} columns={columns} keyOf={keyOf} empty="Nobody is seated." />;
}
