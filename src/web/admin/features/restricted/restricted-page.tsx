import { Button, Group, SegmentedControl, SimpleGrid, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { Match } from "#contract/admin/protection";
import { useFormat } from "../../session/use-format.ts";
import { type Column, PagedTable } from "../../ui/data-table.tsx";
import { useFilters } from "../../ui/filters.tsx";
import { optionsOf } from "../../ui/options.ts";
import { Page } from "../../ui/page.tsx";
import { PlayerLink } from "../../ui/player-link.tsx";
import { ReasonModal } from "../../ui/reason-modal.tsx";
import { listNames } from "./list-names.ts";
import { ListPanel } from "./list-panel.tsx";
import { decideMatch, useMatches } from "./use-restricted.ts";
import { WaitingWithdrawals } from "./waiting-withdrawals.tsx";

const statuses = optionsOf({ open: "To review", confirmed: "Confirmed", cleared: "Cleared" });

const verdicts = {
  confirmed: {
    label: "Confirm",
    effect: "This is the listed person. What the match does stays in force.",
  },
  cleared: {
    label: "Clear",
    effect:
      "This is another person. The match ends, and this entry will not match this player again.",
  },
};

export function RestrictedPage(): ReactNode {
  const { dateTime } = useFormat();
  const [{ status = "open" }, setFilters] = useFilters("status");
  const query = { status: status as Match["status"] };
  const matches = useMatches(query);

  const columns: Column<Match>[] = [
    { title: "Player", cell: ({ player }) => <PlayerLink player={player} /> },
    {
      title: "On the account",
      cell: (row) => <Lines main={row.legalName} more={[row.birthday]} />,
    },
    { title: "List", cell: ({ list }) => listNames[list] },
    {
      title: "On the list",
      cell: (row) => (
        <Lines
          main={row.listedName}
          more={[row.listedBirthday, row.reference, !row.isListed && "No longer listed"]}
        />
      ),
    },
    { title: "Why", cell: (row) => <Lines main={row.basis} more={[dateTime(row.foundAt)]} /> },
  ];
  if (status !== "open") {
    columns.push({
      title: "Note",
      cell: (row) => <Lines main={row.note} more={[row.decidedBy]} />,
    });
  }
  columns.push({ title: "Decide", cell: (match) => <Verdicts match={match} /> });

  return (
    <Page
      title="Screening"
      description="A restricted or sanctioned match stops deposits and play until it is cleared. A politically exposed person plays on, rated high risk."
    >
      <SimpleGrid cols={3}>
        <ListPanel list="restricted" />
        <ListPanel list="sanctioned" />
        <ListPanel list="exposed" />
      </SimpleGrid>
      <WaitingWithdrawals />
      <Group>
        <SegmentedControl
          data={statuses}
          value={status}
          onChange={(value) => setFilters({ status: value })}
        />
      </Group>
      <PagedTable query={matches} columns={columns} keyOf={(row) => row.id} empty="No matches." />
    </Page>
  );
}

function Lines({
  main,
  more,
}: {
  main: string | null;
  more: (string | null | false)[];
}): ReactNode {
  return (
    <>
      {main}
      <Text size="xs" c="dimmed">
        {more.filter(Boolean).join(" · ")}
      </Text>
    </>
  );
}

function Verdicts({ match }: { match: Match }): ReactNode {
  const [status, setStatus] = useState<keyof typeof verdicts>();
  const offered = (["confirmed", "cleared"] as const).filter((verdict) => verdict !== match.status);
  return (
    <Group gap="xs" wrap="nowrap">
      {offered.map((verdict) => (
        <Button key={verdict} size="xs" variant="default" onClick={() => setStatus(verdict)}>
          {verdicts[verdict].label}
        </Button>
      ))}
      {status && (
        <ReasonModal
          title={`${verdicts[status].label} the match of ${match.player.username}`}
          label={verdicts[status].label}
          refresh="restricted"
          onClose={() => setStatus(undefined)}
          run={(reason) => decideMatch(match.id, { status, reason })}
        >
          <Text size="sm">{verdicts[status].effect}</Text>
        </ReasonModal>
      )}
    </Group>
  );
}
