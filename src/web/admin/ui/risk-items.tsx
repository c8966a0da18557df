import { Anchor, Group } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { listItems, RiskItem, RiskKind, RiskOutcome } from "#contract/admin/risk";
import type { QueryOf } from "#contract/endpoint";
import { useFormat } from "../session/use-format.ts";
import { PagedTable } from "./data-table.tsx";
import { PlayerLink } from "./player-link.tsx";
import { useRiskItems } from "./use-risk.ts";

export const riskKindNames: Record<RiskKind, string> = {
  cluster: "Cluster of linked accounts",
  shared_offer: "One offer, linked accounts",
  offer_hunting: "Offers with little play",
  chip_flow: "Chips flowing one way",
  opposite_bets: "Opposite bets",
  closing_price: "Beats the closing price",
};

export const riskOutcomeNames: Record<RiskOutcome, string> = {
  no_concern: "No concern",
  watching: "We are watching it",
  acted: "We acted on it",
};

export function PlayerLinks({ players }: Pick<RiskItem, "players">): ReactNode {
  return (
    <Group gap="0 12px">
      {players.map((player) => (
        <PlayerLink key={player.id} player={player} />
      ))}
    </Group>
  );
}

export function RiskItems({ query }: { query: QueryOf<typeof listItems> }): ReactNode {
  const { dateTime } = useFormat();
  return (
    <PagedTable
      query={useRiskItems(query)}
      keyOf={(item) => item.id}
      empty="Nothing in the risk queue."
      columns={[
        {
          title: "Item",
          cell: ({ id, kind }) => (
            <Anchor component={Link} href={`/risk/${id}`} inherit>
              {riskKindNames[kind]}
            </Anchor>
          ),
        },
        { title: "Players", cell: ({ players }) => <PlayerLinks players={players} /> },
        { title: "What was found", cell: ({ summary }) => summary },
        { title: "Raised", cell: ({ raisedAt }) => dateTime(raisedAt) },
        {
          title: "Outcome",
          cell: ({ decision }) => (decision ? riskOutcomeNames[decision.outcome] : "Open"),
        },
      ]}
    />
  );
}
