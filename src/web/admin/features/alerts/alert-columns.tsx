import { Anchor } from "@mantine/core";
import { Link } from "wouter";
import type { Alert, AlertKind, AlertOutcome } from "#contract/admin/compliance";
import { useFormat } from "../../session/use-format.ts";
import type { Column } from "../../ui/data-table.tsx";
import { PlayerLink } from "../../ui/player-link.tsx";

export const kindNames: Record<AlertKind, string> = {
  large: "Large payment",
  day_total: "Large total in a day",
  linked_total: "Large total of linked accounts",
  near_threshold: "Many just below the threshold",
  little_play: "Withdrawal after little play",
  shared_id: "Shared ID",
  shared_account: "Shared payout account",
};

export const outcomeNames: Record<AlertOutcome, string> = {
  no_concern: "No concern",
  restricted: "We restricted the account",
  reported: "We reported it to the authority",
};

export function stateOf({ outcome, caseId }: Alert): string {
  if (outcome) return outcomeNames[outcome];
  return caseId ? `In case ${caseId}` : "Open";
}

export function useAlertColumns(): Column<Alert>[] {
  const { dateTime } = useFormat();
  return [
    {
      title: "Alert",
      cell: ({ id, kind }) => (
        <Anchor component={Link} href={`/alerts/${id}`} inherit>
          {kindNames[kind]}
        </Anchor>
      ),
    },
    { title: "Player", cell: ({ player }) => <PlayerLink player={player} /> },
    { title: "What happened", cell: ({ detail }) => detail },
    { title: "Raised", cell: ({ raisedAt }) => dateTime(raisedAt) },
    { title: "Outcome", cell: stateOf },
  ];
}
