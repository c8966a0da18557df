import type { ReactNode } from "react";
import { Dialog } from "#player/ui/dialog.tsx";
import { Stack } from "#player/ui/layout.tsx";
import { useEditor } from "./use-account.ts";

interface SheetProps {
  name: string;
  title: string;
  children: ReactNode;
}

/** Open while the URL's `edit` holds its name. */
export function Sheet({ name, title, children }: SheetProps): ReactNode {
  const { editing, close } = useEditor();
  if (editing !== name) return null;
  return (
    <Dialog title={title} placement="bottom" onClose={close}>
      <Stack>{children}</Stack>
    </Dialog>
  );
}
