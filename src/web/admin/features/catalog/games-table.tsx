import { Anchor, Avatar, Group, Switch, Text } from "@mantine/core";
import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import { Dices } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { CatalogGame } from "#contract/admin/catalog";
import { categoryNames } from "#contract/admin/names";
import { useFormat } from "../../session/use-format.ts";
import { useMay } from "../../session/use-staff.ts";
import { type Column, PagedTable } from "../../ui/data-table.tsx";
import { StateBadge } from "../../ui/state-badge.tsx";
import { useAction, useAfterAction } from "../../ui/use-action.ts";
import { GameEditor } from "./game-editor.tsx";
import { saveGame } from "./use-catalog.ts";

export function GamesTable({ games }: { games: UseInfiniteQueryResult<CatalogGame[]> }): ReactNode {
  const { money } = useFormat();
  const [edited, setEdited] = useState<CatalogGame>();
  const columns: Column<CatalogGame>[] = [
    {
      title: "Game",
      cell: (game) => (
        <Group gap="sm" wrap="nowrap">
          <Avatar src={game.iconUrl || null} alt="" radius="sm" size={40}>
            <Dices size={18} />
          </Avatar>
          <div>
            <Anchor component="button" size="sm" ta="left" onClick={() => setEdited(game)}>
              {game.name}
            </Anchor>
            <Text size="xs" c="dimmed">
              {game.gameId}
            </Text>
          </div>
        </Group>
      ),
    },
    {
      title: "Vendor",
      cell: (game) => (
        <>
          {game.vendorName}{" "}
          {!game.vendorEnabled && <StateBadge tone="inactive">Disabled</StateBadge>}
        </>
      ),
    },
    { title: "Category", cell: (game) => categoryNames[game.category] },
    { title: "Minimum stake", numeric: true, cell: (game) => money(game.minStake) },
    { title: "Maximum stake", numeric: true, cell: (game) => money(game.maxStake) },
    { title: "Order", numeric: true, cell: (game) => game.sortOrder },
    { title: "Hot", cell: (game) => <Toggle game={game} field="hot" /> },
    {
      title: "Enabled",
      cell: (game) =>
        game.launchable ? (
          <Toggle game={game} field="enabled" />
        ) : (
          <StateBadge tone="inactive">Nothing can launch it</StateBadge>
        ),
    },
  ];
  return (
    <>
      <PagedTable query={games} columns={columns} keyOf={({ id }) => id} empty="No game matches." />
      {edited && <GameEditor game={edited} onClose={() => setEdited(undefined)} />}
    </>
  );
}

function Toggle({ game, field }: { game: CatalogGame; field: "hot" | "enabled" }): ReactNode {
  const refresh = useAfterAction({ refresh: "catalog" });
  const toggle = useAction(
    (isOn: boolean) => saveGame(game.id, { [field]: isOn, version: game.version }),
    { refresh: "catalog" },
  );
  return (
    <Switch
      aria-label={`${game.name} is ${field}`}
      checked={toggle.isPending ? toggle.variables : game[field]}
      disabled={!useMay()("catalog.edit")}
      onChange={({ target }) =>
        toggle.isPending || toggle.mutate(target.checked, { onError: refresh })
      }
    />
  );
}
