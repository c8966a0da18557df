import { Box, Group } from "@mantine/core";
import type { ReactNode } from "react";
import { FormModal } from "./form-modal.tsx";

interface EditorModalProps {
  title: string;
  preview: ReactNode;
  onClose(): void;
  children: ReactNode;
}

/** A form beside its preview. */
export function EditorModal({ title, preview, onClose, children }: EditorModalProps): ReactNode {
  return (
    <FormModal size={1040} title={title} onClose={onClose}>
      <Group align="start" gap="xl">
        <Box flex="1 1 320px">{children}</Box>
        {preview}
      </Group>
    </FormModal>
  );
}
