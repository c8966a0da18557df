import { Alert, List } from "@mantine/core";
import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { PlayerFacts } from "#contract/admin/payments";
import { useFormat } from "../session/use-format.ts";
import { FactList } from "./fact-list.tsx";
import { Panel } from "./panel.tsx";
import { PlayerLink } from "./player-link.tsx";

type Player = { id: string; username: string };

const identityNames = {
  none: "Not sent",
  pending: "Under review",
  verified: "Verified",
  rejected: "Rejected",
};

export function Warnings({ warnings }: { warnings: (string | false | null)[] }): ReactNode {
  const given = warnings.filter((warning) => typeof warning === "string");
  if (given.length === 0) return null;
  return (
    <Alert color="yellow" icon={<TriangleAlert size={18} />} p="xs">
      <List size="sm" listStyleType="none" p={0}>
        {given.map((warning) => (
          <List.Item key={warning}>{warning}</List.Item>
        ))}
      </List>
    </Alert>
  );
}

export function PaymentFacts({ player, facts }: { player: Player; facts: PlayerFacts }): ReactNode {
  const { money, date } = useFormat();
  return (
    <Panel title={<PlayerLink player={player} />}>
      <FactList
        facts={{
          Identity: identityNames[facts.identity],
          Joined: date(facts.joinedAt),
          Cash: money(facts.cash),
          Deposited: money(facts.deposited),
          "Cash staked": money(facts.staked),
          Withdrawn: money(facts.withdrawn),
          "Not yet staked": money(facts.turnoverLeft),
        }}
      />
    </Panel>
  );
}
