import { Code, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { type Column, DataTable } from "../../ui/data-table.tsx";

interface HandTablesProps<Player, Deed> {
  hand: { players: Player[]; deeds: Deed[]; deckHash: string };
  playerColumns: Column<Player & { place: number }>[];
  deedColumns: Column<Deed & { order: number }>[];
}

/** The players, the moves and the deck of any kind of hand. */
export function HandTables<Player, Deed>({
  hand,
  playerColumns,
  deedColumns,
}: HandTablesProps<Player, Deed>): ReactNode {
  return (
    <>
      <DataTable
        rows={hand.players.map((player, place) => ({ ...player, place }))}
        columns={playerColumns}
        keyOf={({ place }) => String(place)}
      />
      <DataTable
        rows={hand.deeds.map((deed, order) => ({ ...deed, order }))}
        columns={deedColumns}
        keyOf={({ order }) => String(order)}
      />
      <Text size="sm" c="dimmed">
        Deck's hash: <Code>{hand.deckHash}</Code>
      </Text>
    </>
  );
}
