import { SegmentedControl, Textarea, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { notifications } from "@mantine/notifications";
import type { ReactNode } from "react";
import type { PlayerDetail } from "#contract/admin/players";
import { useFormat } from "../../session/use-format.ts";
import { FormModal } from "../../ui/form-modal.tsx";
import { SaveForm } from "../../ui/save-form.tsx";
import { requestAdjustment } from "./use-adjustments.ts";

export function AdjustModal({
  player: { id, username, balances },
  onClose,
}: {
  player: PlayerDetail;
  onClose(): void;
}): ReactNode {
  const { money, symbol } = useFormat();
  const form = useForm({
    initialValues: { direction: "add" as "add" | "take", amount: "", reason: "" },
  });

  function finish({ status }: { status: string }): void {
    const message =
      status === "made"
        ? "The balance is adjusted."
        : "This is above the threshold. It waits under Adjustments for a second person.";
    notifications.show({ message, autoClose: 8_000 });
    onClose();
  }

  return (
    <FormModal title={`Adjust ${username}'s cash`} onClose={onClose}>
      <SaveForm
        form={form}
        label="Adjust"
        refresh="players"
        done=""
        save={(body) => requestAdjustment(id, body)}
        onSaved={finish}
      >
        <SegmentedControl
          data={[
            { value: "add", label: "Add" },
            { value: "take", label: "Take away" },
          ]}
          {...form.getInputProps("direction")}
        />
        <TextInput
          label="Amount"
          description={`Cash is ${money(balances.cash)}. Taking more than that books a debt.`}
          leftSection={symbol}
          inputMode="decimal"
          data-autofocus
          {...form.getInputProps("amount")}
        />
        <Textarea
          label="Reason"
          description="It is kept in the ledger and the audit log."
          {...form.getInputProps("reason")}
        />
      </SaveForm>
    </FormModal>
  );
}
