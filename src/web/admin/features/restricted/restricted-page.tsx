import { Button, Group, SegmentedControl, Text } from "@mantine/core";
import { Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Match } from "#contract/admin/protection";
import { useFormat } from "../../session/use-format.ts";
import { type Column, PagedTable } from "../../ui/data-table.tsx";
import { useFilters } from "../../ui/filters.tsx";
import { optionsOf } from "../../ui/options.ts";
import { Page } from "../../ui/page.tsx";
import { PlayerLink } from "../../ui/player-link.tsx";
import { ReasonModal } from "../../ui/reason-modal.tsx";
import { ImportModal } from "./import-modal.tsx";
import { decideMatch, useMatches, useRestrictedList } from "./use-restricted.ts";
import { WaitingWithdrawals } from "./waiting-withdrawals.tsx";

const statuses = optionsOf({ open: "To review", confirmed: "Confirmed", cleared: "Cleared" });

const verdicts = {
  confirmed: {
    label: "Confirm",
    effect: "This is the listed person. Deposits and play stay blocked.",
  },
  cleared: {
    label: "Clear",
    effect: "The block is lifted, and this entry will not match this player again.",
  },
};

export function RestrictedPage(): ReactNode {
  const { dateTime } = useFormat();
  const [isImporting, setImporting] = useState(false);
  const [{ status = "open" }, setFilters] = useFilters("status");
  const query = { status: status as Match["status"] };
  const matches = useMatches(query);

  const columns: Column<Match>[] = [
    { title: "Player", cell: ({ player }) => <PlayerLink player={player} /> },
    {
      title: "On the account",
      cell: (row) => <Lines main={row.legalName} more={[row.birthday]} />,
    },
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
      title="Restricted persons"
      description={<ListSummary />}
      actions={
        <Button leftSection={<Upload size={16} />} onClick={() => setImporting(true)}>
          Import the list
        </Button>
      }
    >
      <WaitingWithdrawals />
      <Group>
        <SegmentedControl
          data={statuses}
          value={status}
          onChange={(value) => setFilters({ status: value })}
        />
      </Group>
      <PagedTable query={matches} columns={columns} keyOf={(row) => row.id} empty="No matches." />
      {isImporting && <ImportModal onClose={() => setImporting(false)} />}
    </Page>
  );
}

function ListSummary(): ReactNode {
  const { dateTime } = useFormat();
  const { data } = useRestrictedList();
  const rule = "A player who matches cannot deposit or play until the match is cleared.";
  if (!data) return rule;
  if (!data.lastImport) return `${rule} No list has been imported yet.`;
  const { importedAt, importedBy } = data.lastImport;
  return `${rule} Listed: ${data.persons.toLocaleString("en")}. Last import: ${dateTime(importedAt)}, by ${importedBy}.`;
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
