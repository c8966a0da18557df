import { Button, Group, Modal, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { type AfterAction, useAction } from "./use-action.ts";

interface ConfirmModalProps extends AfterAction {
  title: string;
  /** The button's text. */
  label: string;
  run(): Promise<unknown>;
  onClose(): void;
  children: ReactNode;
}

/** Asks before something that cannot be undone. It is open for as long as it is mounted. */
export function ConfirmModal(props: ConfirmModalProps): ReactNode {
  const { title, label, run, onClose, children, ...after } = props;
  const action = useAction(run, after);
  return (
    <Modal opened title={title} onClose={onClose}>
      <Text size="sm">{children}</Text>
      <Group mt="md" justify="end">
        <Button variant="default" onClick={onClose}>
          Keep it
        </Button>
        <Button
          color="red.9"
          loading={action.isPending}
          onClick={() => action.mutate(undefined, { onSuccess: onClose })}
        >
          {label}
        </Button>
      </Group>
    </Modal>
  );
}
