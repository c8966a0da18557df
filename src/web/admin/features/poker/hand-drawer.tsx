import { Drawer, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { readDeskHand } from "#contract/admin/poker";
import type { ReplyOf } from "#contract/endpoint";
import type { PokerHand } from "#contract/poker";
import { cardText } from "#maths/games/card-text";
import { useFormat } from "../../session/use-format.ts";
import type { Column } from "../../ui/data-table.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { PlayerLink } from "../../ui/player-link.tsx";
import { spacedName } from "../../ui/spaced-name.ts";
import { HandTables } from "./hand-tables.tsx";
import { TongitsRecord } from "./tongits-record.tsx";
import { useDeskHand } from "./use-poker.ts";

type Detail = Omit<ReplyOf<typeof readDeskHand>, "hand" | "tongits"> & { hand: PokerHand };
type PlayerRow = Detail["hand"]["players"][number] & { place: number };
type DeedRow = Detail["hand"]["deeds"][number] & { order: number };

function showCards(cards: string[]): string {
  return cards.map(cardText).join(" ");
}

export function HandDrawer({ id, onClose }: { id: string; onClose(): void }): ReactNode {
  const query = useDeskHand(id);
  return (
    <Drawer opened position="right" size="xl" title={`Hand ${id}`} onClose={onClose}>
      <Loaded query={query}>
        {({ hand, tongits, ...detail }) => (
          <>
            {hand && <Hand {...detail} hand={hand} />}
            {tongits && <TongitsRecord {...detail} hand={tongits} />}
          </>
        )}
      </Loaded>
    </Drawer>
  );
}

function Hand({
  hand,
  players,
  seeds,
  tableName,
  startedAt,
  pot,
  rake,
  isVoid,
}: Detail): ReactNode {
  const { money, signedMoney, dateTime } = useFormat();
  const linkTo = (place: number): ReactNode =>
    players[place] && <PlayerLink player={players[place]} />;
  const playerColumns: Column<PlayerRow>[] = [
    { title: "Player", cell: ({ place }) => linkTo(place) },
    { title: "Cards", cell: ({ cards }) => (cards ? showCards(cards) : "Not shown") },
    {
      title: "Hand",
      cell: ({ best, isFolded }) => (isFolded ? "folded" : spacedName(best?.rank ?? "")),
    },
    { title: "Seed", cell: ({ place }) => seeds[place] },
    { title: "At the deal", numeric: true, cell: ({ startedWith }) => money(startedWith) },
    {
      title: "Net",
      numeric: true,
      cell: ({ place }) => signedMoney(hand.result?.shares[place]?.net ?? 0n),
    },
  ];
  const deedColumns: Column<DeedRow>[] = [
    { title: "Street", cell: ({ street }) => street },
    { title: "Player", cell: ({ player }) => linkTo(player) },
    { title: "Move", cell: ({ kind, isAllIn }) => spacedName(kind) + (isAllIn ? ", all-in" : "") },
    { title: "Amount", numeric: true, cell: ({ amount }) => amount !== "0.00" && money(amount) },
  ];
  return (
    <Stack>
      <Text size="sm">
        {tableName} · {dateTime(startedAt)} ·{" "}
        {isVoid ? "Void" : `Pot ${money(pot)}, rake ${money(rake)}`}
      </Text>
      <Text size="xl" fw={600}>
        {showCards(hand.board) || "No flop"}
      </Text>
      <HandTables hand={hand} playerColumns={playerColumns} deedColumns={deedColumns} />
    </Stack>
  );
}
