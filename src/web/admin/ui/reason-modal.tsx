import { Textarea } from "@mantine/core";
import { hasLength, useForm } from "@mantine/form";
import type { ReactNode } from "react";
import { FormModal } from "./form-modal.tsx";
import { SaveForm } from "./save-form.tsx";
import type { AfterAction } from "./use-action.ts";

export const checkReason = hasLength({ min: 3, max: 500 }, "Give a reason of 3 to 500 characters.");

interface ReasonModalProps<Value> extends AfterAction {
  title: string;
  /** The button's text. */
  label: string;
  run(reason: string): Promise<Value>;
  onDone?(value: Value): void;
  onClose(): void;
  /** Says who can read the reason, where it is not in the audit log. */
  keptWhere?: string;
  /** What will happen. */
  children?: ReactNode;
}

/** Asks why, for the audit log, before a change. It is open for as long as it is mounted. */
export function ReasonModal<Value>({
  title,
  run,
  onDone,
  onClose,
  keptWhere = "It is kept in the audit log.",
  children,
  ...rest
}: ReasonModalProps<Value>): ReactNode {
  const form = useForm({
    initialValues: { reason: "" },
    validate: { reason: checkReason },
  });

  function finish(value: Value): void {
    onClose();
    onDone?.(value);
  }

  return (
    <FormModal title={title} onClose={onClose}>
      <SaveForm form={form} save={({ reason }) => run(reason)} onSaved={finish} {...rest}>
        {children}
        <Textarea
          label="Reason"
          description={keptWhere}
          data-autofocus
          {...form.getInputProps("reason")}
        />
      </SaveForm>
    </FormModal>
  );
}
