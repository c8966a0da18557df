import { SimpleGrid, Tabs } from "@mantine/core";
import type { ReactNode } from "react";
import { useParams } from "wouter";
import { useFilters } from "../../ui/filters.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { Page } from "../../ui/page.tsx";
import { PlayerBadges } from "../../ui/player-summary.tsx";
import { usePlayer } from "../../ui/use-player.ts";
import { ComplianceTab } from "./compliance-tab.tsx";
import { Bets, Devices, Ledger, Logins, Notes } from "./history-tabs.tsx";
import { LinkedAccounts } from "./linked-accounts.tsx";
import { PaymentsTab } from "./payments-tab.tsx";
import { PlayerActions } from "./player-actions.tsx";
import { Identity, Money, Profile } from "./player-panels.tsx";
import { Protection } from "./protection-tab.tsx";
import { RiskQueueTab } from "./risk-queue-tab.tsx";

const tabs = {
  ledger: { label: "Ledger", Content: Ledger },
  bets: { label: "Bets", Content: Bets },
  protection: { label: "Safer play", Content: Protection },
  payments: { label: "Payments", Content: PaymentsTab },
  logins: { label: "Logins", Content: Logins },
  devices: { label: "Devices", Content: Devices },
  linked: { label: "Linked accounts", Content: LinkedAccounts },
  riskQueue: { label: "Risk queue", Content: RiskQueueTab },
  compliance: { label: "Compliance", Content: ComplianceTab },
  notes: { label: "Notes", Content: Notes },
};

export function PlayerPage(): ReactNode {
  const { id = "" } = useParams();
  const [{ tab = "ledger" }, setFilters] = useFilters("tab", "round");
  return (
    <Loaded query={usePlayer(id)}>
      {(player) => (
        <Page
          key={id}
          title={player.username}
          description={<PlayerBadges player={player} />}
          actions={<PlayerActions player={player} />}
        >
          <SimpleGrid cols={3}>
            <Profile player={player} />
            <Money player={player} />
            <Identity player={player} />
          </SimpleGrid>
          <Tabs
            value={tab}
            onChange={(value) => setFilters({ tab: value, round: null })}
            keepMounted={false}
          >
            <Tabs.List mb="sm">
              {Object.entries(tabs).map(([value, { label }]) => (
                <Tabs.Tab key={value} value={value}>
                  {label}
                </Tabs.Tab>
              ))}
            </Tabs.List>
            {Object.entries(tabs).map(([value, { Content }]) => (
              <Tabs.Panel key={value} value={value}>
                <Content player={player} />
              </Tabs.Panel>
            ))}
          </Tabs>
        </Page>
      )}
    </Loaded>
  );
}
