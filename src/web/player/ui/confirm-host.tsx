import { Trans } from "@lingui/react/macro";
import { type ReactNode, useEffect } from "react";
import { Button } from "./button.tsx";
import { useConfirm } from "./confirm-store.ts";
import { Dialog } from "./dialog.tsx";

export function ConfirmHost(): ReactNode {
  const { asked } = useConfirm();
  // The phone's Back leaves the page that the question was about.
  useEffect(() => {
    const dismiss = (): void => asked?.answer(false);
    addEventListener("popstate", dismiss);
    return () => removeEventListener("popstate", dismiss);
  }, [asked]);
  if (!asked) return null;
  const cancel = (): void => asked.answer(false);
  const buttons = (
    <>
      <Button variant="quiet" onClick={cancel}>
        <Trans>Cancel</Trans>
      </Button>
      <Button onClick={() => asked.answer(true)}>{asked.confirmLabel}</Button>
    </>
  );
  return (
    <Dialog title={asked.title} onClose={cancel} footer={buttons}>
      <p className="muted">{asked.message}</p>
    </Dialog>
  );
}
