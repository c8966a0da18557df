import { Button, Text, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { type ReactNode, useState } from "react";
import { FormModal } from "../../ui/form-modal.tsx";
import { SaveForm } from "../../ui/save-form.tsx";
import { useAction } from "../../ui/use-action.ts";

interface ActionProps<Input> {
  label: string;
  primary?: boolean;
  run(input: Input): Promise<unknown>;
}

export function ActionButton({ label, primary, run }: ActionProps<void>): ReactNode {
  const action = useAction(() => run(), { refresh: "payments" });
  return (
    <Button
      variant={primary ? "filled" : "default"}
      loading={action.isPending}
      onClick={() => action.mutate()}
    >
      {label}
    </Button>
  );
}

interface FormActionProps<Name extends string> extends ActionProps<Record<Name, string>> {
  help: string;
  fields: Record<Name, { label: string; value?: string | null }>;
}

/** An action that first asks for a reference, an amount or a reason. */
export function FormAction<Name extends string>(props: FormActionProps<Name>): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant={props.primary ? "filled" : "default"} onClick={() => setOpen(true)}>
        {props.label}
      </Button>
      {isOpen && <ActionModal {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function ActionModal<Name extends string>({
  label,
  help,
  fields,
  run,
  onClose,
}: FormActionProps<Name> & { onClose(): void }): ReactNode {
  const entries = Object.entries<{ label: string; value?: string | null }>(fields);
  const form = useForm({
    initialValues: Object.fromEntries(entries.map(([name, { value }]) => [name, value ?? ""])),
  });
  return (
    <FormModal title={label} onClose={onClose}>
      <SaveForm
        form={form}
        label={label}
        refresh="payments"
        save={(values) => run(values as Record<Name, string>)}
        onSaved={onClose}
      >
        <Text size="sm">{help}</Text>
        {entries.map(([name, field], index) => (
          <TextInput
            key={name}
            label={field.label}
            autoComplete="off"
            data-autofocus={index === 0 || undefined}
            {...form.getInputProps(name)}
          />
        ))}
      </SaveForm>
    </FormModal>
  );
}

export const REASON_FOR_PLAYER = { reason: { label: "Reason, which the player sees" } };
