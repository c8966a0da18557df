import type { ReactNode } from "react";
import type { WaitingVoid } from "#contract/admin/rounds";
import { useFormat } from "../../session/use-format.ts";
import { type Column, PagedTable } from "../../ui/data-table.tsx";
import { Page } from "../../ui/page.tsx";
import { PlayerLink } from "../../ui/player-link.tsx";
import { RoundLink } from "../../ui/round-link.tsx";
import { useWaitingVoids } from "./use-rounds.ts";
import { actionNames, VoidDecision } from "./void-decision.tsx";

export function VoidsPage(): ReactNode {
  const { dateTime, signedMoney } = useFormat();
  const columns: Column<WaitingVoid>[] = [
    { title: "When", cell: ({ proposedAt }) => dateTime(proposedAt) },
    {
      title: "Round",
      cell: ({ roundId, gameName }) => (
        <>
          <RoundLink id={roundId} /> {gameName}
        </>
      ),
    },
    { title: "Player", cell: ({ player }) => <PlayerLink player={player} /> },
    { title: "Action", cell: ({ action }) => actionNames[action] },
    { title: "Amount", numeric: true, cell: ({ amount }) => signedMoney(amount) },
    { title: "Reason", cell: ({ reason }) => reason },
    { title: "Asked by", cell: ({ proposedBy }) => proposedBy },
    { title: "Second person", cell: (waiting) => <VoidDecision {...waiting} /> },
  ];
  return (
    <Page
      title="Voids"
      description="Voids, and bets closed as lost, that are above the threshold for adjustments. No money moves until a second person confirms."
    >
      <PagedTable
        query={useWaitingVoids()}
        columns={columns}
        keyOf={({ id }) => id}
        empty="None is waiting. A void starts on a round's page."
      />
    </Page>
  );
}
