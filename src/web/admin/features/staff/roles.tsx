import { Anchor, Button, Group, Stack, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { Check } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Role } from "#contract/admin/staff";
import { type Permission, permissions } from "#contract/permissions";
import { type Column, DataTable } from "../../ui/data-table.tsx";
import { FormModal } from "../../ui/form-modal.tsx";
import { PermissionsInput } from "../../ui/permissions-input.tsx";
import { SaveForm } from "../../ui/save-form.tsx";
import { SectionTitle } from "../../ui/section-title.tsx";
import { saveRole } from "./use-accounts.ts";

const everyPermission = Object.keys(permissions) as Permission[];
const newRole: Role = { name: "", permissions: [], version: 0 };

export function Roles({ roles }: { roles: Role[] }): ReactNode {
  const [edited, setEdited] = useState<Role>();
  const columns: Column<Permission>[] = [
    { title: "Permission", cell: (permission) => permissions[permission] },
    ...roles.map((role) => ({
      title: role.name,
      cell: (permission: Permission) =>
        role.permissions.includes(permission) && (
          <Check size={16} role="img" aria-label="Allowed" />
        ),
    })),
  ];

  return (
    <Stack gap="xs">
      <Group>
        <SectionTitle mr="auto">Roles</SectionTitle>
        {roles
          .filter((role) => role.name !== "owner")
          .map((role) => (
            <Anchor key={role.name} component="button" size="sm" onClick={() => setEdited(role)}>
              Edit {role.name}
            </Anchor>
          ))}
        <Button variant="default" onClick={() => setEdited(newRole)}>
          New role
        </Button>
      </Group>
      <DataTable rows={everyPermission} columns={columns} keyOf={String} />
      {edited && <RoleModal role={edited} onClose={() => setEdited(undefined)} />}
    </Stack>
  );
}

function RoleModal({ role, onClose }: { role: Role; onClose(): void }): ReactNode {
  const form = useForm({
    initialValues: { name: role.name, permissions: role.permissions as Permission[], reason: "" },
  });
  return (
    <FormModal size={1040} title={role.name || "New role"} onClose={onClose}>
      <SaveForm
        form={form}
        version={role.version}
        refresh="staff"
        save={(values, version) => saveRole({ ...values, version })}
        onSaved={onClose}
      >
        {role.version === 0 && (
          <TextInput label="Name" data-autofocus {...form.getInputProps("name")} />
        )}
        <PermissionsInput
          offered={everyPermission}
          value={form.values.permissions}
          onChange={(ticked) => form.setFieldValue("permissions", ticked)}
        />
        <TextInput label="Reason (optional)" {...form.getInputProps("reason")} />
      </SaveForm>
    </FormModal>
  );
}
