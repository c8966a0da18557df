import { Group, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { LinkedAccount, PlayerDetail } from "#contract/admin/players";
import { useFormat } from "../../session/use-format.ts";
import { type Column, DataTable } from "../../ui/data-table.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { PlayerLink } from "../../ui/player-link.tsx";
import { PlayerBadges } from "../../ui/player-summary.tsx";
import { useFreezeSelection } from "./freeze-selection.tsx";
import { useLinkedAccounts } from "./use-players.ts";

export function LinkedAccounts({ player }: { player: PlayerDetail }): ReactNode {
  const { money } = useFormat();
  const selection = useFreezeSelection([player]);
  const query = useLinkedAccounts(player.id);
  const columns: Column<LinkedAccount>[] = [
    ...selection.columns,
    { title: "Player", cell: (account) => <PlayerLink player={account} /> },
    {
      title: "Shares",
      cell: (account) => account.sharing.join(", ").replace("address", "IP address"),
    },
    { title: "Standing", cell: (account) => <PlayerBadges player={account} /> },
    { title: "Balance", numeric: true, cell: (account) => money(account.sumBalance) },
  ];

  return (
    <Loaded query={query}>
      {({ linked, hints }) => (
        <Stack gap="xs">
          <Group justify="space-between">
            <Text size="sm">
              Accounts that share a device, a phone number, an ID or a payout account. The selection
              includes {player.username}.
            </Text>
            {selection.button}
          </Group>
          <DataTable
            rows={linked}
            columns={columns}
            keyOf={(account) => account.id}
            empty="No linked accounts."
          />
          <Text size="sm" mt="sm">
            Only a hint: these have used the same IP address, as strangers on one mobile network do.
          </Text>
          <DataTable rows={hints} columns={columns} keyOf={(account) => account.id} empty="None." />
        </Stack>
      )}
    </Loaded>
  );
}
