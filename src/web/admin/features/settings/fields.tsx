import { Radio, type RadioGroupProps, Stack, TextInput, type TextInputProps } from "@mantine/core";
import type { ReactNode } from "react";

interface ChoiceProps extends Omit<RadioGroupProps, "children"> {
  /** Labels by their value. */
  choices: Record<string, string>;
}

export function Choice({ choices, ...group }: ChoiceProps): ReactNode {
  return (
    <Radio.Group {...group}>
      <Stack gap="xs" mt="xs">
        {Object.entries(choices).map(([value, label]) => (
          <Radio key={value} value={value} label={label} />
        ))}
      </Stack>
    </Radio.Group>
  );
}

interface OptionalTextProps extends Omit<TextInputProps, "value" | "onChange"> {
  value?: string | null;
  onChange(text: string | null): void;
}

/** Null while it is empty. */
export function OptionalText({ value, onChange, ...input }: OptionalTextProps): ReactNode {
  return (
    <TextInput
      {...input}
      value={value ?? ""}
      onChange={({ target }) => onChange(target.value || null)}
    />
  );
}
