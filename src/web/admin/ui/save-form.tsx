import { Alert, Button, Group, Stack, Text } from "@mantine/core";
import type { UseFormReturnType } from "@mantine/form";
import { useMutation } from "@tanstack/react-query";
import { Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import { ApiError } from "#shared/api-error.ts";
import { ErrorAlert } from "./errors.tsx";
import { type AfterAction, useAfterAction } from "./use-action.ts";
import { useLeaveQuestion } from "./use-leave-question.ts";

interface SaveFormProps<Values extends object, Saved> extends AfterAction {
  form: UseFormReturnType<Values>;
  /** The record's version when the form opened. Each save is taken to add one. */
  version?: number;
  save(values: Values, version: number): Promise<Saved>;
  onSaved?(saved: Saved): void;
  label?: string;
  /** Shows the fields without letting them change. */
  readOnly?: boolean;
  children: ReactNode;
}

/**
 * A form that saves, and keeps what was typed whatever goes wrong. If someone else has changed
 * the record meanwhile, it says so and offers to save over their change.
 */
export function SaveForm<Values extends object, Saved>(
  props: SaveFormProps<Values, Saved>,
): ReactNode {
  const {
    form,
    save,
    onSaved,
    label = "Save",
    readOnly,
    refresh,
    done = "Saved.",
    children,
  } = props;
  // Not the prop: a background refetch must not move the version under what is being typed.
  const [editedVersion, setEditedVersion] = useState(props.version ?? 0);
  const afterSave = useAfterAction({ refresh, done });
  useLeaveQuestion(form.isDirty);
  const saving = useMutation({
    mutationFn: (version: number) => save(form.getValues(), version),
    async onSuccess(saved, version) {
      setEditedVersion(version + 1);
      form.resetDirty();
      await afterSave();
      onSaved?.(saved);
    },
    onError(error) {
      const field = error instanceof ApiError && error.failure.field;
      if (field) form.setFieldError(field, true);
    },
  });
  const failure = saving.error instanceof ApiError ? saving.error.failure : undefined;

  return (
    <form onSubmit={form.onSubmit(() => saving.mutate(editedVersion))} noValidate>
      <Stack component="fieldset" {...{ disabled: readOnly }} bd={0} m={0} p={0} miw={0}>
        {children}
        {failure?.errorCode === "record_changed" ? (
          <Conflict onOverwrite={() => saving.mutate(Number(failure.data?.version))} />
        ) : (
          <ErrorAlert error={saving.error} />
        )}
        {!readOnly && (
          <Group>
            <Button type="submit" loading={saving.isPending}>
              {label}
            </Button>
          </Group>
        )}
      </Stack>
    </form>
  );
}

function Conflict({ onOverwrite }: { onOverwrite(): void }): ReactNode {
  return (
    <Alert color="yellow" icon={<Users size={18} />}>
      <Text size="sm">
        Someone else changed this while you were editing it, so nothing was saved. What you typed is
        still here.
      </Text>
      <Group mt="xs" gap="xs">
        <Button component="a" href={location.href} target="_blank" size="xs" variant="default">
          See theirs in a new tab
        </Button>
        <Button size="xs" variant="default" onClick={onOverwrite}>
          Save mine over theirs
        </Button>
      </Group>
    </Alert>
  );
}
