import { PasswordInput } from "@mantine/core";
import { matchesField, useForm } from "@mantine/form";
import type { ReactNode } from "react";
import type { changeOwnPassword } from "#contract/admin/session";
import { api } from "#shared/api.ts";
import { SaveForm } from "../ui/save-form.tsx";

export function PasswordForm(): ReactNode {
  const form = useForm({
    initialValues: { oldPassword: "", newPassword: "", repeated: "" },
    validate: { repeated: matchesField("newPassword", "The two passwords do not match.") },
  });
  return (
    <SaveForm
      form={form}
      label="Change password"
      refresh="session"
      save={(body) => api<typeof changeOwnPassword>("PUT /admin/api/account/password", { body })}
      onSaved={form.reset}
    >
      <PasswordInput
        label="Current password"
        autoComplete="current-password"
        {...form.getInputProps("oldPassword")}
      />
      <PasswordInput
        label="New password"
        description="At least 12 characters."
        autoComplete="new-password"
        {...form.getInputProps("newPassword")}
      />
      <PasswordInput
        label="New password again"
        autoComplete="new-password"
        {...form.getInputProps("repeated")}
      />
    </SaveForm>
  );
}
