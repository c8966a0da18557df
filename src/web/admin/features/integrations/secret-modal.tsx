import { Button, Code, CopyButton, Group, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { FormModal } from "../../ui/form-modal.tsx";

interface SecretModalProps {
  title: string;
  secret: string;
  children: ReactNode;
  onClose(): void;
}

export function SecretModal({ title, secret, children, onClose }: SecretModalProps): ReactNode {
  return (
    <FormModal size="lg" title={title} onClose={onClose}>
      <Stack>
        <Text size="sm">Copy it now: it is not shown again. {children}</Text>
        <Code block>{secret}</Code>
        <Group>
          <CopyButton value={secret}>
            {({ copied, copy }) => <Button onClick={copy}>{copied ? "Copied" : "Copy"}</Button>}
          </CopyButton>
          <Button variant="default" onClick={onClose}>
            Done
          </Button>
        </Group>
      </Stack>
    </FormModal>
  );
}
