import { Group, SegmentedControl } from "@mantine/core";
import type { ReactNode } from "react";
import type { BankLine } from "#contract/admin/bank-statements";
import { useMay } from "../../../session/use-staff.ts";
import { type Column, PagedTable } from "../../../ui/data-table.tsx";
import { useFilters } from "../../../ui/filters.tsx";
import { SectionTitle } from "../../../ui/section-title.tsx";
import { FormAction } from "../action-buttons.tsx";
import { DepositLink, useArrivalColumns } from "./arrivals.tsx";
import { resolveLine, useLines } from "./use-statements.ts";

export function Lines({ method }: { method: string }): ReactNode {
  const [filters, setFilters] = useFilters("status");
  const status = filters.status === "closed" ? "closed" : "open";
  const lines = useLines(method, status);
  const columns: Column<BankLine>[] = [
    ...useArrivalColumns(),
    { title: "Deposit", cell: (line) => <Deposits line={line} /> },
    { title: "Outcome", cell: (line) => <Outcome line={line} /> },
  ];
  return (
    <>
      <Group justify="space-between" align="end">
        <SectionTitle>The statements' lines</SectionTitle>
        <SegmentedControl
          data={[
            { value: "open", label: "Not credited" },
            { value: "closed", label: "Closed" },
          ]}
          value={status}
          onChange={(value) => setFilters({ status: value })}
        />
      </Group>
      <PagedTable query={lines} columns={columns} keyOf={(line) => line.id} empty="No lines." />
    </>
  );
}

function Deposits({ line: { depositId, candidates, isReversed } }: { line: BankLine }): ReactNode {
  if (depositId) return <DepositLink id={depositId}>{depositId}</DepositLink>;
  if (isReversed) return "The money left again";
  return candidates.map(({ id, player }) => (
    <div key={id}>
      Perhaps <DepositLink id={id}>{player.username}'s</DepositLink>
    </div>
  ));
}

function Outcome({ line }: { line: BankLine }): ReactNode {
  const mayWork = useMay()("payments.work");
  if (line.depositId) return "Matched";
  if (line.resolvedBy) return `${line.resolvedBy}: ${line.resolution}`;
  return (
    mayWork && (
      <FormAction
        label="Set aside"
        help="For money that is no deposit, or that you sent back. If it is a player's, credit their deposit with this reference instead."
        fields={{ reason: { label: "What it is" } }}
        run={(body) => resolveLine(line.id, body)}
      />
    )
  );
}
