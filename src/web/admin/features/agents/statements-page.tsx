import { Button, Group, Modal, Table, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { AgentStatement, StatementLine } from "#contract/commissions";
import { showLine, showPeriod } from "#shared/statement-text.ts";
import { useFormat } from "../../session/use-format.ts";
import { useMay } from "../../session/use-staff.ts";
import { type Column, PagedTable } from "../../ui/data-table.tsx";
import { FilterSearch, FilterSelect, useFilters } from "../../ui/filters.tsx";
import { Page } from "../../ui/page.tsx";
import { ReasonModal } from "../../ui/reason-modal.tsx";
import { StateBadge } from "../../ui/state-badge.tsx";
import { contractNames } from "./names.ts";
import { decideStatement, useStatements } from "./use-agents.ts";

interface Opened {
  statement: AgentStatement;
  verb: "Details" | "Approve" | "Reject";
}

const kindNames = { ...contractNames, rebate: "Rebate", correction: "Dividend correction" };
const statusNames = {
  waiting: "Waiting",
  unpaid: "Unpaid",
  paid: "Paid",
  rejected: "Rejected",
  nothing_due: "Nothing due",
};
const tones = {
  waiting: "waiting",
  unpaid: "waiting",
  paid: "active",
  rejected: "inactive",
  nothing_due: "inactive",
} as const;

const itemNames: Record<StatementLine["item"], string> = {
  play: "Valid bets on",
  validBets: "Valid bets",
  activeMembers: "Active members",
  revenue: "Stakes less payouts",
  bonuses: "Bonuses paid",
  rebates: "Agents' rebates",
  salaries: "Salaries",
  fee: "Platform fee",
  carriedIn: "Brought forward",
  netRevenue: "Net revenue",
  percent: "Rate reached",
  cap: "Cap",
  carriedOut: "Carried forward",
  dividendsDue: "Dividends without the rejected salary",
  dividendsStated: "Stated before",
};

export function StatementsPage(): ReactNode {
  const format = useFormat();
  const [filters] = useFilters("status", "username");
  const [opened, setOpened] = useState<Opened>();
  const status = filters.status as AgentStatement["status"] | undefined;
  const statements = useStatements(filters, status);
  const columns: Column<AgentStatement & { decidedBy: string | null }>[] = [
    { title: "Period", cell: (statement) => showPeriod(statement, format) },
    { title: "Agent", cell: ({ agent }) => agent },
    { title: "For", cell: ({ kind }) => kindNames[kind] },
    { title: "Paid by", cell: ({ payer }) => payer ?? "The house" },
    { title: "Amount", numeric: true, cell: ({ amount }) => format.money(amount) },
    {
      title: "Status",
      cell: (row) => <StateBadge tone={tones[row.status]}>{statusNames[row.status]}</StateBadge>,
    },
    { title: "Decided by", cell: ({ decidedBy }) => decidedBy },
    { title: "Actions", cell: (statement) => <Actions statement={statement} onOpen={setOpened} /> },
  ];

  return (
    <Page
      title="Commissions"
      description="The house's dividends, and its other statements above the amount in Settings, wait here for approval."
    >
      <Group align="end">
        <FilterSelect filter="status" label="Status" names={statusNames} />
        <FilterSearch filter="username" label="Whole username" />
      </Group>
      <PagedTable
        query={statements}
        columns={columns}
        keyOf={({ id }) => id}
        empty="No such statements."
      />
      {opened && <StatementModal {...opened} onClose={() => setOpened(undefined)} />}
    </Page>
  );
}

function Actions({
  statement,
  onOpen,
}: {
  statement: AgentStatement;
  onOpen(opened: Opened): void;
}): ReactNode {
  const mayDecide = useMay()("agents.approve") && statement.status === "waiting";
  const verbs: Opened["verb"][] = mayDecide ? ["Details", "Approve", "Reject"] : ["Details"];
  return (
    <Group gap="xs" wrap="nowrap">
      {verbs.map((verb) => (
        <Button
          key={verb}
          size="compact-sm"
          variant={verb === "Approve" ? "filled" : "default"}
          onClick={() => onOpen({ statement, verb })}
        >
          {verb}
        </Button>
      ))}
    </Group>
  );
}

function StatementModal({ statement, verb, onClose }: Opened & { onClose(): void }): ReactNode {
  const title = `${kindNames[statement.kind]} of ${statement.agent}`;
  const isApproved = verb === "Approve";
  if (verb === "Details") {
    return (
      <Modal opened title={title} onClose={onClose}>
        <Workings statement={statement} />
      </Modal>
    );
  }
  return (
    <ReasonModal
      title={title}
      label={isApproved ? "Approve and pay" : "Reject"}
      refresh="agents"
      onClose={onClose}
      run={(reason) => decideStatement(statement.id, { isApproved, reason })}
    >
      <Workings statement={statement} />
      {!isApproved && (
        <Text size="sm">The period is then never paid. The agent reads the reason.</Text>
      )}
    </ReasonModal>
  );
}

function lineName({ item, gameGroup, subAgent }: StatementLine): string {
  if (!gameGroup) return itemNames[item];
  const bets = `${itemNames[item]} ${gameGroup}`;
  if (subAgent === undefined) return bets;
  return `${bets}, by ${subAgent ? `the team of ${subAgent}` : "direct members"}`;
}

function Workings({ statement }: { statement: AgentStatement }): ReactNode {
  const format = useFormat();
  const body = [
    ["Period", showPeriod(statement, format)],
    ...statement.lines.map((line) => [lineName(line), showLine(line, format)]),
    ["Amount", format.exactMoney(statement.amount)],
    ...(statement.note ? [["Rejected because", statement.note]] : []),
  ];
  return <Table tabularNums data={{ body }} />;
}
