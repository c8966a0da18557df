import { Trans, useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useReplays } from "./use-replays.ts";

/** Tells whoever sends something again, after its reply was lost, that the first try went through. */
export function ReplayNotice(): ReactNode {
  const { t } = useLingui();
  const [isOpen, close] = useReplays();
  if (!isOpen) return null;

  return (
    <Dialog
      title={t`Already done`}
      onClose={close}
      footer={<Button onClick={close}>{t`OK`}</Button>}
    >
      <p className="muted">
        <Trans>Your earlier try had already gone through, so it was not done a second time.</Trans>
      </p>
    </Dialog>
  );
}
