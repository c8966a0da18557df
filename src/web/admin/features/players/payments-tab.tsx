import { Box, Button, Group, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { pesos } from "#maths/money";
import { useFormat } from "../../session/use-format.ts";
import { useMay } from "../../session/use-staff.ts";
import { FactList } from "../../ui/fact-list.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { Panel } from "../../ui/panel.tsx";
import { Warnings } from "../../ui/payment-facts.tsx";
import { ReasonModal } from "../../ui/reason-modal.tsx";
import { usePlayerPayments, waiveTurnover } from "./use-players.ts";

type Player = { id: string; username: string };

export function PaymentsTab({ player }: { player: Player }): ReactNode {
  if (!useMay()("payments.view")) return <Text size="sm">Your role cannot see payments.</Text>;
  return (
    <Box maw={560}>
      <PlayerPayments player={player} />
    </Box>
  );
}

function PlayerPayments({ player }: { player: Player }): ReactNode {
  const { money } = useFormat();
  const query = usePlayerPayments(player.id);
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
          run={(reason) => waiveTurnover(id, { reason })}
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
