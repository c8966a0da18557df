import { Modal, NativeSelect, Switch, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import type { ReactNode } from "react";
import type { StaffMember } from "#contract/admin/staff";
import { SaveForm } from "../../ui/save-form.tsx";
import { addStaff, changeStaff } from "./use-accounts.ts";

interface ModalProps {
  roleNames: string[];
  onClose(): void;
}

export function AddStaffModal({
  roleNames,
  onAdded,
  onClose,
}: ModalProps & { onAdded(issued: { temporaryPassword: string }): void }): ReactNode {
  const form = useForm({ initialValues: { username: "", role: "support" } });
  return (
    <Modal opened title="Add staff" onClose={onClose}>
      <SaveForm
        form={form}
        label="Add"
        refresh="staff"
        save={addStaff}
        onSaved={(issued) => {
          onClose();
          onAdded(issued);
        }}
      >
        <TextInput label="Username" data-autofocus {...form.getInputProps("username")} />
        <NativeSelect label="Role" data={roleNames} {...form.getInputProps("role")} />
      </SaveForm>
    </Modal>
  );
}

export function EditStaffModal({
  account,
  roleNames,
  onClose,
}: ModalProps & { account: StaffMember }): ReactNode {
  const form = useForm({
    initialValues: { role: account.role, active: account.active, reason: "" },
  });
  return (
    <Modal opened title={account.username} onClose={onClose}>
      <SaveForm
        form={form}
        version={account.version}
        refresh="staff"
        save={(values, version) => changeStaff(account.id, { ...values, version })}
        onSaved={onClose}
      >
        <NativeSelect label="Role" data={roleNames} {...form.getInputProps("role")} />
        <Switch label="May sign in" {...form.getInputProps("active", { type: "checkbox" })} />
        <TextInput label="Reason (optional)" {...form.getInputProps("reason")} />
      </SaveForm>
    </Modal>
  );
}
