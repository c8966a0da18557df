import { Box, Button, Group, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { readPlayerPayments, waiveTurnover } from "#contract/admin/payments";
import { pesos } from "#maths/money";
import { api } from "#shared/api.ts";
import { useFormat } from "../../session/use-format.ts";
import { useMay } from "../../session/use-staff.ts";
import { FactList } from "../../ui/fact-list.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { Panel } from "../../ui/panel.tsx";
import { Warnings } from "../../ui/payment-facts.tsx";
import { ReasonModal } from "../../ui/reason-modal.tsx";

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
