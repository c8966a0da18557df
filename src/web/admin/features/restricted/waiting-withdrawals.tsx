import { Button, Text, Title } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { listRestrictedWithdrawals } from "#contract/admin/protection";
import type { ReplyOf } from "#contract/endpoint";
import { useFormat } from "../../session/use-format.ts";
import { type Column, PagedTable } from "../../ui/data-table.tsx";
import { PlayerLink } from "../../ui/player-link.tsx";
import { ReasonModal } from "../../ui/reason-modal.tsx";
import { releaseWithdrawal, useWaitingWithdrawals } from "./use-restricted.ts";

type Withdrawal = ReplyOf<typeof listRestrictedWithdrawals>["list"][number];

/** A listed person may take their money out, but only once compliance has looked. */
export function WaitingWithdrawals(): ReactNode {
  const { money, dateTime } = useFormat();
  const withdrawals = useWaitingWithdrawals();
  const [chosen, setChosen] = useState<Withdrawal>();
  if (!withdrawals.data?.length) return null;

  const columns: Column<Withdrawal>[] = [
    { title: "Asked", cell: ({ createdAt }) => dateTime(createdAt) },
    { title: "Player", cell: ({ player }) => <PlayerLink player={player} /> },
    { title: "Amount", numeric: true, cell: ({ amount }) => money(amount) },
    { title: "To", cell: ({ destination }) => destination },
    {
      title: "Decide",
      cell: (withdrawal) => (
        <Button size="xs" variant="default" onClick={() => setChosen(withdrawal)}>
          Release
        </Button>
      ),
    },
  ];
  return (
    <>
      <Title order={2} size="h4">
        Withdrawals that wait for you
      </Title>
      <PagedTable query={withdrawals} columns={columns} keyOf={({ id }) => id} empty="None." />
      <Title order={2} size="h4">
        Matches
      </Title>
      {chosen && (
        <ReasonModal
          title={`Release ${money(chosen.amount)} to ${chosen.player.username}`}
          label="Release"
          refresh="restricted"
          onClose={() => setChosen(undefined)}
          run={(reason) => releaseWithdrawal(chosen.id, reason)}
        >
          <Text size="sm">
            The cashiers can then approve and pay it. Deposits and play stay blocked.
          </Text>
        </ReasonModal>
      )}
    </>
  );
}
