import { Button, Group, Modal, SegmentedControl, Text, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { type ReactNode, useState } from "react";
import type * as contract from "#contract/admin/players";
import { useFormat } from "../../session/use-format.ts";
import { useMay, useStaff } from "../../session/use-staff.ts";
import { type Column, PagedTable } from "../../ui/data-table.tsx";
import { useFilters } from "../../ui/filters.tsx";
import { Page } from "../../ui/page.tsx";
import { PlayerLink } from "../../ui/player-link.tsx";
import { ReasonModal } from "../../ui/reason-modal.tsx";
import { SaveForm } from "../../ui/save-form.tsx";
import {
  decideAdjustment,
  saveAdjustmentThreshold,
  useAdjustments,
  useAdjustmentThreshold,
} from "./use-adjustments.ts";

const statuses = [
  { value: "waiting", label: "Waiting" },
  { value: "made", label: "Made" },
  { value: "rejected", label: "Rejected" },
] as const;

export function AdjustmentsPage(): ReactNode {
  const { signedMoney, money, dateTime } = useFormat();
  const [filters, setFilters] = useFilters("status");
  const [isEditing, setEditing] = useState(false);
  const status = statuses.find(({ value }) => value === filters.status)?.value ?? "waiting";
  const adjustments = useAdjustments(status);
  const limit = useAdjustmentThreshold().data;

  const columns: Column<contract.Adjustment>[] = [
    { title: "When", cell: (row) => dateTime(row.requestedAt) },
    { title: "Player", cell: (row) => <PlayerLink player={row.player} /> },
    { title: "Amount", numeric: true, cell: (row) => signedMoney(row.amount) },
    { title: "Reason", cell: (row) => row.reason },
    { title: "Asked by", cell: (row) => row.requestedBy },
    {
      title: "Second person",
      cell: (row) =>
        row.status === "waiting" ? (
          <Decision adjustment={row} />
        ) : (
          row.decidedBy && `${row.decidedBy}: ${row.decisionReason}`
        ),
    },
  ];
  const editButton = useMay()("staff.manage") && (
    <Button variant="default" onClick={() => setEditing(true)}>
      Change the threshold
    </Button>
  );

  return (
    <Page
      title="Adjustments"
      description={
        limit &&
        `One person may give or take ${money(limit.threshold)} for a player in 24 hours, by adjustments, voids and rewards together. More needs a second person.`
      }
      actions={editButton}
    >
      <Group>
        <SegmentedControl
          data={[...statuses]}
          value={status}
          onChange={(value) => setFilters({ status: value })}
        />
      </Group>
      <PagedTable
        query={adjustments}
        columns={columns}
        keyOf={(row) => row.id}
        empty="None. An adjustment starts on a player's page."
      />
      {isEditing && limit && <ThresholdModal {...limit} onClose={() => setEditing(false)} />}
    </Page>
  );
}

function Decision({
  adjustment: { id, player, amount, requestedBy },
}: {
  adjustment: contract.Adjustment;
}): ReactNode {
  const { signedMoney } = useFormat();
  const [approve, setApprove] = useState<boolean>();
  const isOwn = useStaff().username === requestedBy;
  if (!useMay()("balances.approve")) return "Waiting";
  return (
    <Group gap="xs" wrap="nowrap">
      {!isOwn && (
        <Button size="compact-sm" onClick={() => setApprove(true)}>
          Approve
        </Button>
      )}
      <Button size="compact-sm" variant="default" onClick={() => setApprove(false)}>
        {isOwn ? "Withdraw" : "Reject"}
      </Button>
      {approve !== undefined && (
        <ReasonModal
          title={`${signedMoney(amount)} for ${player.username}`}
          label={approve ? "Approve" : "Reject"}
          refresh="players"
          run={(reason) => decideAdjustment(id, { approve, reason })}
          onClose={() => setApprove(undefined)}
        >
          <Text size="sm">{approve ? "The money moves at once." : "No money moves."}</Text>
        </ReasonModal>
      )}
    </Group>
  );
}

function ThresholdModal({
  threshold,
  version,
  onClose,
}: {
  threshold: string;
  version: number;
  onClose(): void;
}): ReactNode {
  const form = useForm({ initialValues: { threshold, reason: "" } });
  return (
    <Modal opened title="Threshold" onClose={onClose}>
      <SaveForm
        form={form}
        version={version}
        refresh="players"
        save={(values, edited) => saveAdjustmentThreshold({ ...values, version: edited })}
        onSaved={onClose}
      >
        <TextInput
          label="Most that one person may give or take"
          leftSection={useFormat().symbol}
          data-autofocus
          {...form.getInputProps("threshold")}
        />
        <TextInput label="Reason (optional)" {...form.getInputProps("reason")} />
      </SaveForm>
    </Modal>
  );
}
