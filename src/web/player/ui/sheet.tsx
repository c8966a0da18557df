import { useLingui } from "@lingui/react/macro";
import { useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useSearchParams } from "wouter";
import { Dialog } from "./dialog.tsx";
import { Stack } from "./layout.tsx";
import { toast } from "./toast-store.ts";

interface Editor {
  /** Which sheet is open. It is kept in the URL, so that a killed tab comes back to it. */
  editing: string | null;
  open(name: string): void;
  close(): void;
  /** Says that the change is saved, shows it, and closes the sheet. */
  finish(): void;
}

export function useEditor(): Editor {
  const { t } = useLingui();
  const queryClient = useQueryClient();
  const [query, setQuery] = useSearchParams();
  const close = (): void => setQuery({}, { replace: true });
  return {
    editing: query.get("edit"),
    open: (edit) => setQuery({ edit }, { replace: true }),
    close,
    finish() {
      void queryClient.invalidateQueries({ queryKey: ["member"] });
      close();
      toast.success(t`Saved`, toast.SAVED);
    },
  };
}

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
