import { Alert, Button, Group, List, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { PlayerFacts, readPlayerPayments, waiveTurnover } from "#contract/admin/payments";
import { pesos } from "#maths/money";
import { api } from "#shared/api.ts";
import { useFormat } from "../session/use-format.ts";
import { useMay } from "../session/use-staff.ts";
import { Loaded } from "./page.tsx";
import { PlayerLink } from "./player-link.tsx";
import { FactList, Panel } from "./player-summary.tsx";
import { ReasonModal } from "./reason-modal.tsx";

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

/** For the player's own page. */
export function PlayerPayments({ player }: { player: Player }): ReactNode {
  const { money } = useFormat();
  const query = useQuery({
    queryKey: ["payments", "player", player.id],
    queryFn: () =>
      api<typeof readPlayerPayments>("GET /admin/api/players/:id/payments", {
        params: { id: player.id },
      }),
  });
  return (
    <Loaded query={query}>
      {({ withdrawn, turnoverLeft, accounts, warnings }) => (
        <Panel title="Payments">
          <Warnings warnings={warnings} />
          <FactList
            facts={{
              Withdrawn: money(withdrawn),
              "Not yet staked": money(turnoverLeft),
              "Payout accounts": accounts.join(", ") || "None",
            }}
          />
          <Group gap="xs">
            {["Deposits", "Withdrawals"].map((name) => (
              <Button
                key={name}
                component={Link}
                href={`/${name.toLowerCase()}?status=all&text=${player.username}`}
                variant="default"
                size="xs"
              >
                {name}
              </Button>
            ))}
            {pesos(turnoverLeft) > 0n && <Waive player={player} left={money(turnoverLeft)} />}
          </Group>
        </Panel>
      )}
    </Loaded>
  );
}

function Waive({ player: { id }, left }: { player: Player; left: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  if (!useMay()("payments.work")) return null;
  return (
    <>
      <Button variant="default" size="xs" onClick={() => setOpen(true)}>
        Waive staking
      </Button>
      {isOpen && (
        <ReasonModal
          title="Waive the staked-once condition"
          label="Waive"
          refresh="payments"
          run={(reason) =>
            api<typeof waiveTurnover>("POST /admin/api/players/:id/turnover/waive", {
              params: { id },
              body: { reason },
            })
          }
          onClose={() => setOpen(false)}
        >
          <Text size="sm">
            {left} can then be withdrawn without being staked. Later deposits count again.
          </Text>
        </ReasonModal>
      )}
    </>
  );
}
