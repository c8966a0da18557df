import { Button, Group, Text, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { type ReactNode, useState } from "react";
import type * as contract from "#contract/admin/payment-setup";
import { useFormat } from "../../session/use-format.ts";
import { useMay, useStaff } from "../../session/use-staff.ts";
import { type Column, PagedTable } from "../../ui/data-table.tsx";
import { FormModal } from "../../ui/form-modal.tsx";
import { Page } from "../../ui/page.tsx";
import { ReasonModal } from "../../ui/reason-modal.tsx";
import { SaveForm } from "../../ui/save-form.tsx";
import { StateBadge } from "../../ui/state-badge.tsx";
import { TypedNumberInput } from "../../ui/typed-number-input.tsx";
import { createVoucherBatch, decideVoucherBatch, useVoucherBatches } from "./use-vouchers.ts";

const states = {
  waiting: <StateBadge tone="waiting">Second approval</StateBadge>,
  active: <StateBadge tone="active">Active</StateBadge>,
  void: <StateBadge tone="inactive">Void</StateBadge>,
};

export function VouchersPage(): ReactNode {
  const { money, dateTime } = useFormat();
  const mayManage = useMay()("payments.manage");
  const [isAdding, setAdding] = useState(false);
  const batches = useVoucherBatches();
  const columns: Column<contract.VoucherBatch>[] = [
    { title: "Batch", cell: (row) => row.name },
    { title: "Each worth", numeric: true, cell: (row) => money(row.amount) },
    { title: "Used", numeric: true, cell: (row) => `${row.used} of ${row.count}` },
    { title: "Expires", cell: (row) => dateTime(row.expiresAt) },
    {
      title: "Made by",
      cell: (row) => [row.createdBy, row.approvedBy].filter(Boolean).join(", approved by "),
    },
    { title: "Status", cell: (row) => states[row.status] },
    {
      title: "Actions",
      cell: (row) => mayManage && row.status !== "void" && <BatchActions batch={row} />,
    },
  ];
  return (
    <Page
      title="Vouchers"
      description="Single-use codes that you sell. A code is as good as cash, and counts as a deposit when it is used."
      actions={mayManage && <Button onClick={() => setAdding(true)}>New batch</Button>}
    >
      <PagedTable
        query={batches}
        columns={columns}
        keyOf={(row) => row.id}
        empty="No batches yet."
      />
      {isAdding && <NewBatchModal onClose={() => setAdding(false)} />}
    </Page>
  );
}

function BatchActions({
  batch: { id, name, status, createdBy },
}: {
  batch: contract.VoucherBatch;
}): ReactNode {
  const [approve, setApprove] = useState<boolean>();
  const isOwn = useStaff().username === createdBy;
  return (
    <Group gap="xs" wrap="nowrap">
      {status === "waiting" && !isOwn && (
        <Button size="compact-sm" onClick={() => setApprove(true)}>
          Approve
        </Button>
      )}
      <Button
        component="a"
        href={`/admin/api/vouchers/${id}/codes.csv`}
        download
        size="compact-sm"
        variant="default"
      >
        Download codes
      </Button>
      <Button size="compact-sm" variant="default" onClick={() => setApprove(false)}>
        Void
      </Button>
      {approve !== undefined && (
        <ReasonModal
          title={name}
          label={approve ? "Approve" : "Void"}
          refresh="payments"
          run={(reason) => decideVoucherBatch(id, { approve, reason })}
          onClose={() => setApprove(undefined)}
        >
          <Text size="sm">
            {approve ? "Its codes work at once." : "Its unused codes stop working, for good."}
          </Text>
        </ReasonModal>
      )}
    </Group>
  );
}

function NewBatchModal({ onClose }: { onClose(): void }): ReactNode {
  const form = useForm<contract.NewBatch>({
    initialValues: { name: "", amount: "", count: 50, validDays: 90 },
  });
  const save = (body: contract.NewBatch): Promise<unknown> => createVoucherBatch(body);
  return (
    <FormModal title="New batch" onClose={onClose}>
      <SaveForm form={form} label="Make the codes" refresh="payments" save={save} onSaved={onClose}>
        <TextInput label="Name" maxLength={60} data-autofocus {...form.getInputProps("name")} />
        <TextInput
          label="Each worth"
          leftSection={useFormat().symbol}
          {...form.getInputProps("amount")}
        />
        <TypedNumberInput label="How many (up to 1,000)" {...form.getInputProps("count")} />
        <TypedNumberInput label="Valid for days (up to 730)" {...form.getInputProps("validDays")} />
      </SaveForm>
    </FormModal>
  );
}
