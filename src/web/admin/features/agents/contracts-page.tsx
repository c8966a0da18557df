import { Box, Button, Group, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { AgentContract, ContractTerms } from "#contract/commissions";
import { useFormat } from "../../session/use-format.ts";
import { useMay } from "../../session/use-staff.ts";
import { type Column, PagedTable } from "../../ui/data-table.tsx";
import { FilterSearch, useFilters } from "../../ui/filters.tsx";
import { Page } from "../../ui/page.tsx";
import { ReasonModal } from "../../ui/reason-modal.tsx";
import { StateBadge, type Tone } from "../../ui/state-badge.tsx";
import { contractNames } from "./names.ts";
import { type Draft, OfferModal } from "./offer-modal.tsx";
import { endContract, useContracts } from "./use-agents.ts";

const tones: Partial<Record<AgentContract["state"], Tone>> = {
  offered: "waiting",
  upcoming: "active",
  running: "active",
};

export function ContractsPage(): ReactNode {
  const { dateTime } = useFormat();
  const mayEdit = useMay()("agents.edit");
  const [filters] = useFilters("username");
  const [draft, setDraft] = useState<Draft>();
  const [ending, setEnding] = useState<AgentContract>();
  const contracts = useContracts(filters);
  const look = { size: "compact-sm", variant: "default" };
  const columns: Column<AgentContract>[] = [
    { title: "Agent", cell: ({ agent }) => agent },
    {
      title: "Contract",
      cell: ({ terms, version }) => `${contractNames[terms.kind]}, version ${version}`,
    },
    { title: "Paid by", cell: ({ payer }) => payer ?? "House" },
    { title: "Terms", cell: ({ terms }) => <Terms terms={terms} /> },
    {
      title: "State",
      cell: ({ state }) => (
        <Box w="max-content">
          <StateBadge tone={tones[state] ?? "inactive"}>{state}</StateBadge>
        </Box>
      ),
    },
    {
      title: "Runs",
      cell: ({ startsAt, endsAt }) => (
        <Text size="xs">
          {startsAt && `From ${dateTime(startsAt)}`}
          {endsAt && ` until ${dateTime(endsAt)}`}
        </Text>
      ),
    },
    {
      title: "Actions",
      cell: (contract) =>
        mayEdit &&
        !contract.payer &&
        !contract.endsAt &&
        tones[contract.state] && (
          <Group gap="xs" wrap="nowrap" w="max-content">
            <Button {...look} onClick={() => setDraft(contract)}>
              Change
            </Button>
            <Button {...look} onClick={() => setEnding(contract)}>
              {contract.state === "offered" ? "Withdraw" : "End"}
            </Button>
          </Group>
        ),
    },
  ];

  return (
    <Page
      title="Contracts"
      description="The house offers contracts to top agents, and agents to their sub-agents. A version applies from the period after it is accepted."
      actions={
        mayEdit && (
          <Button onClick={() => setDraft({ agent: filters.username ?? "" })}>New offer</Button>
        )
      }
    >
      <Group>
        <FilterSearch filter="username" label="Whole username" />
      </Group>
      <PagedTable
        query={contracts}
        columns={columns}
        keyOf={({ id }) => id}
        empty="No contracts."
      />
      {draft && <OfferModal draft={draft} onClose={() => setDraft(undefined)} />}
      {ending && <EndModal contract={ending} onClose={() => setEnding(undefined)} />}
    </Page>
  );
}

function Terms({ terms }: { terms: ContractTerms }): ReactNode {
  const { money } = useFormat();
  const pesos = (amount: number): string => money(String(amount));
  const conditions =
    terms.kind === "dividend"
      ? `${terms.period === "month" ? "Monthly" : "Half-monthly"}, after a fee of ${terms.feePercent}%`
      : `At most ${pesos(terms.cap)}, on ${terms.groups.join(", ")}`;
  return (
    <>
      {terms.tiers.map(({ from, activeMembers, percent }) => (
        <div key={percent}>{`${percent}% from ${pesos(from)} and ${activeMembers} active`}</div>
      ))}
      <Text
        size="xs"
        c="dimmed"
        maw={280}
      >{`${conditions}. Active from ${pesos(terms.activeFrom)}.`}</Text>
    </>
  );
}

function EndModal({ contract, onClose }: { contract: AgentContract; onClose(): void }): ReactNode {
  const isOffer = contract.state === "offered";
  return (
    <ReasonModal
      title={`${isOffer ? "Withdraw the offer to" : "End the contract with"} ${contract.agent}`}
      label={isOffer ? "Withdraw" : "End"}
      refresh="agents"
      onClose={onClose}
      run={(reason) => endContract(contract.id, { reason })}
    >
      {!isOffer && <Text size="sm">The period that is running is still paid.</Text>}
    </ReasonModal>
  );
}
