import { PasswordInput, Text, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import type { ReactNode } from "react";
import { forgetTotp } from "../../session/sign-in.ts";
import { SaveForm } from "../../ui/save-form.tsx";

export function MoveTotp(): ReactNode {
  const form = useForm({ initialValues: { oldPassword: "", totp: "" } });
  return (
    <SaveForm
      form={form}
      label="Move to another phone"
      refresh="session"
      done="Now set up the new one."
      save={forgetTotp}
    >
      <Text size="sm">
        It is set up. Moving it ends the old one and its recovery codes, so have the new phone
        ready.
      </Text>
      <PasswordInput
        label="Your password"
        autoComplete="current-password"
        {...form.getInputProps("oldPassword")}
      />
      <TextInput
        label="Authenticator code"
        description="Or a recovery code, if the phone is lost."
        autoComplete="one-time-code"
        {...form.getInputProps("totp")}
      />
    </SaveForm>
  );
}
