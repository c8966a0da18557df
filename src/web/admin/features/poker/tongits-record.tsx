import { Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { DeskHand } from "#contract/admin/poker";
import type { TongitsHand } from "#contract/tongits";
import { cardText } from "#maths/games/card-text";
import { arrange, byRank } from "#maths/games/tongits/melds";
import { useFormat } from "../../session/use-format.ts";
import type { Column } from "../../ui/data-table.tsx";
import { PlayerLink } from "../../ui/player-link.tsx";
import { spacedName } from "../../ui/spaced-name.ts";
import { HandTables } from "./hand-tables.tsx";

type PlayerRow = TongitsHand["players"][number] & { place: number };
type DeedRow = TongitsHand["deeds"][number] & { order: number };

const endingNames = {
  tongits: "Won by a Tongits",
  stock: "Won when the stock ran out",
  draw: "Won by a draw that nobody challenged",
  challenge: "Won in a challenged draw",
};

function showCards(cards: string[]): string {
  return byRank(cards).map(cardText).join(" ");
}

function showBill({ ending }: TongitsHand, place: number): string {
  if (ending?.winner === place) return "winner";
  const parts = Object.entries(ending?.bills[place] ?? {}).filter(([, stakes]) => stakes > 0);
  return parts.map(([name, stakes]) => `${spacedName(name)} ${stakes}`).join(", ");
}

export function TongitsRecord(props: DeskHand & { hand: TongitsHand; seeds: string[] }): ReactNode {
  const { hand, players, seeds, tableName, startedAt, rake } = props;
  const { money, signedMoney, dateTime } = useFormat();
  const linkTo = (place: number): ReactNode =>
    players[place] && <PlayerLink player={players[place]} />;
  const playerColumns: Column<PlayerRow>[] = [
    { title: "Player", cell: ({ place }) => linkTo(place) },
    { title: "Held at the end", cell: ({ cards }) => showCards(cards ?? []) },
    { title: "Count", numeric: true, cell: ({ cards }) => arrange(cards ?? []).count },
    { title: "Stakes paid", cell: ({ place }) => showBill(hand, place) },
    { title: "Seed", cell: ({ place }) => seeds[place] },
    {
      title: "Net",
      numeric: true,
      cell: ({ place }) => signedMoney(hand.result?.shares[place]?.net ?? 0n),
    },
  ];
  const deedColumns: Column<DeedRow>[] = [
    { title: "Player", cell: ({ player }) => linkTo(player) },
    { title: "Move", cell: ({ kind }) => spacedName(kind) },
    { title: "Cards", cell: ({ cards }) => showCards(cards) },
  ];
  const potState = hand.result?.pots[1] ? "taken" : "carried on";
  return (
    <Stack>
      <Text size="sm">
        {tableName} · {dateTime(startedAt)} · Stake {money(hand.stake)}, rake {money(rake)}
        {hand.ending && ` · Pot of ${money(hand.pot)} ${potState}`}
      </Text>
      <Text size="xl" fw={600}>
        {hand.ending ? endingNames[hand.ending.how] : "Void"}
      </Text>
      <HandTables hand={hand} playerColumns={playerColumns} deedColumns={deedColumns} />
    </Stack>
  );
}
