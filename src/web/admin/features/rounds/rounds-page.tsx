import { Group, SegmentedControl } from "@mantine/core";
import type { ReactNode } from "react";
import type { RoundItem, RoundSearch } from "#contract/admin/rounds";
import { useFormat } from "../../session/use-format.ts";
import { type Column, PagedTable } from "../../ui/data-table.tsx";
import { FilterSearch, useFilters } from "../../ui/filters.tsx";
import { optionsOf } from "../../ui/options.ts";
import { Page } from "../../ui/page.tsx";
import { PlayerLink } from "../../ui/player-link.tsx";
import { RoundLink } from "../../ui/round-link.tsx";
import { RoundStatus, statusNames } from "./round-status.tsx";
import { useRounds } from "./use-rounds.ts";

export function RoundsPage(): ReactNode {
  const { dateTime, exactMoney } = useFormat();
  const [{ text, status }, setFilters] = useFilters("text", "status");
  const query = { text, status: status as RoundSearch["status"] };
  const rounds = useRounds(query);
  const columns: Column<RoundItem>[] = [
    { title: "Round", cell: ({ id }) => <RoundLink id={id} /> },
    { title: "Placed", cell: ({ placedAt }) => dateTime(placedAt) },
    { title: "Player", cell: ({ player }) => <PlayerLink player={player} /> },
    { title: "Game", cell: ({ gameName, isTrial }) => gameName + (isTrial ? " (trial)" : "") },
    { title: "Status", cell: (round) => <RoundStatus status={round.status} /> },
    { title: "Stake", numeric: true, cell: ({ stake }) => exactMoney(stake) },
    { title: "Payout", numeric: true, cell: ({ payout }) => exactMoney(payout) },
  ];

  return (
    <Page
      title="Rounds"
      description={
        status === "stuck"
          ? "Vendors' bets with no result for over an hour. Check the vendor's record, then void one or close it as lost."
          : "Open a round to replay its result, or to void it."
      }
    >
      <Group>
        <FilterSearch
          filter="text"
          w={440}
          maxLength={255}
          aria-label="Search"
          placeholder="Round number, username, game, or a vendor's id"
        />
        <SegmentedControl
          data={optionsOf({ "": "All", ...statusNames, stuck: "Stuck at a vendor" })}
          value={status ?? ""}
          onChange={(value) => setFilters({ status: value })}
        />
      </Group>
      <PagedTable
        query={rounds}
        columns={columns}
        keyOf={({ id }) => id}
        empty="No round matches."
      />
    </Page>
  );
}
