import { Anchor, Button, Group } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { PlayerRow } from "#contract/admin/players";
import { useFormat } from "../../session/use-format.ts";
import { type Column, PagedTable } from "../../ui/data-table.tsx";
import { ExportLink } from "../../ui/export-link.tsx";
import { FilterSearch, SearchInput, useFilters } from "../../ui/filters.tsx";
import { Page } from "../../ui/page.tsx";
import { PlayerBadges } from "../../ui/player-summary.tsx";
import { FilterFields } from "./filter-fields.tsx";
import { useFreezeSelection } from "./freeze-selection.tsx";
import { FilterSummary, SavedFilterSelect } from "./saved-filters.tsx";
import { usePlayerFilter } from "./use-player-filter.ts";
import { usePlayers } from "./use-players.ts";

export function PlayersPage(): ReactNode {
  const { money, dateTime } = useFormat();
  const [{ search }] = useFilters("search");
  const { filter, change } = usePlayerFilter();
  const [hasFields, { toggle }] = useDisclosure(Object.keys(filter).some((name) => name !== "tag"));
  const selection = useFreezeSelection();
  const players = usePlayers({ ...filter, search });
  // Phone numbers have ten digits or more, so a shorter number is a round.
  const round = /^#?(\d{1,9})$/.exec(search ?? "")?.[1];

  const columns: Column<PlayerRow>[] = [
    ...selection.columns,
    {
      title: "Username",
      cell: ({ id, username }) => (
        <Anchor
          component={Link}
          href={round ? `/players/${id}?tab=bets&round=${round}` : `/players/${id}`}
          inherit
        >
          {username}
        </Anchor>
      ),
    },
    { title: "Nickname", cell: (player) => player.nickname },
    { title: "Phone", cell: (player) => player.mobileNum },
    { title: "Standing", cell: (player) => <PlayerBadges player={player} /> },
    { title: "Joined", cell: (player) => dateTime(player.createdAt) },
    {
      title: "Last login",
      cell: ({ lastLoginAt }) => (lastLoginAt ? dateTime(lastLoginAt) : "Never"),
    },
    { title: "Balance", numeric: true, cell: (player) => money(player.sumBalance) },
  ];

  const actions = (
    <>
      {selection.button}
      <ExportLink path="player-filters/players" query={filter} disabled={Boolean(search)} />
    </>
  );

  return (
    <Page title="Players" actions={actions}>
      <Group align="end">
        <FilterSearch
          filter="search"
          label="Search"
          placeholder="Username, phone, legal name, ID number or round"
          w={380}
        />
        <SearchInput
          label="Tag"
          maxLength={24}
          searched={filter.tag}
          onSearch={(tag) => change({ tag: tag.replace(/^#/, "") })}
        />
        <SavedFilterSelect />
        <Button variant="default" aria-expanded={hasFields} onClick={toggle}>
          {hasFields ? "Fewer filters" : "More filters"}
        </Button>
      </Group>
      {hasFields && <FilterFields />}
      <FilterSummary />
      <PagedTable
        query={players}
        columns={columns}
        keyOf={(player) => player.id}
        empty="No player matches. A username is matched from its start."
      />
    </Page>
  );
}
