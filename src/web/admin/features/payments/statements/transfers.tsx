import { Button, Group } from "@mantine/core";
import { type ReactNode, useState } from "react";
import {
  MOST_CREDITED_AT_ONCE,
  type TransferMatch,
  type Verdict,
} from "#contract/admin/bank-statements";
import { useFormat } from "../../../session/use-format.ts";
import { useMay } from "../../../session/use-staff.ts";
import { type Column, DataTable } from "../../../ui/data-table.tsx";
import { Loaded } from "../../../ui/loaded.tsx";
import { PlayerLink } from "../../../ui/player-link.tsx";
import { SectionTitle } from "../../../ui/section-title.tsx";
import { StateBadge } from "../../../ui/state-badge.tsx";
import { DecideManyModal } from "../decide-many-modal.tsx";
import { ArrivalTime, DepositLink } from "./arrivals.tsx";
import { creditMatches, useMatches } from "./use-statements.ts";

const doubts: Record<Exclude<Verdict, "sure">, string> = {
  no_line: "On no statement yet",
  contested: "Another deposit has this reference",
  several_lines: "Several lines have this reference",
  reversed: "The statement shows the money leaving again",
  other_amount: "The statement has another amount",
  other_time: "The statement's time does not fit",
  claimed: "Another cashier has claimed it",
  second_person: "Waits for a second person",
  credited_without_line: "Credited by hand, and on no statement",
  credited_and_reversed: "Credited, but a statement shows the money leaving again",
};

const outcomes = {
  paid: "Credited",
  held: "On hold: the player's limit, break or standing forbids it",
  review: "Waits for a second person",
};

export function Transfers({ method }: { method: string }): ReactNode {
  const { money, dateTime } = useFormat();
  const mayWork = useMay()("payments.work");
  const [isCrediting, setCrediting] = useState(false);
  const query = useMatches(method);
  const sure = query.data?.list.filter(({ verdict }) => verdict === "sure") ?? [];
  const evidence: Column<TransferMatch>[] = [
    { title: "Reference", cell: (row) => row.reference },
    {
      title: "On the statement",
      cell: ({ line }) =>
        line && (
          <>
            {money(line.amount)}, <ArrivalTime {...line} />
          </>
        ),
    },
  ];
  const columns: Column<TransferMatch>[] = [
    {
      title: "Started",
      cell: (row) => <DepositLink id={row.id}>{dateTime(row.createdAt)}</DepositLink>,
    },
    { title: "Player", cell: (row) => <PlayerLink player={row.player} /> },
    { title: "Amount", numeric: true, cell: (row) => money(row.amount) },
    ...evidence,
    {
      title: "Match",
      cell: ({ verdict }) =>
        verdict === "sure" ? <StateBadge tone="active">Sure</StateBadge> : doubts[verdict],
    },
  ];
  return (
    <>
      <Group justify="space-between" align="end">
        <SectionTitle>Players' transfers</SectionTitle>
        {mayWork && (
          <Button disabled={sure.length === 0} onClick={() => setCrediting(true)}>
            Credit sure matches ({sure.length})
          </Button>
        )}
      </Group>
      <Loaded query={query}>
        {({ list }) => (
          <DataTable
            rows={list}
            columns={columns}
            keyOf={(row) => row.id}
            empty="No transfer is waiting."
          />
        )}
      </Loaded>
      {isCrediting && (
        <DecideManyModal<TransferMatch>
          title="Credit sure matches"
          help={`Reference, amount and time all agree. Players' limits and the second approver's threshold apply as they do by hand. Up to ${MOST_CREDITED_AT_ONCE} at a time.`}
          verb="Credit"
          rows={sure.slice(0, MOST_CREDITED_AT_ONCE)}
          isOffered={() => true}
          columns={evidence}
          outcomes={outcomes}
          run={creditMatches}
          onClose={() => setCrediting(false)}
        />
      )}
    </>
  );
}
