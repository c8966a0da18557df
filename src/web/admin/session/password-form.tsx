import { PasswordInput } from "@mantine/core";
import { matchesField, useForm } from "@mantine/form";
import type { ReactNode } from "react";
import { SaveForm } from "../ui/save-form.tsx";
import { changeOwnPassword } from "./sign-in.ts";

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
      save={changeOwnPassword}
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
