import { Trans } from "@lingui/react/macro";
import { type ReactNode, useState } from "react";
import type { Content } from "#contract/content";
import { Button, ButtonLink } from "#player/ui/button.tsx";
import { useConfirm } from "#player/ui/confirm-store.ts";
import { ContentPicture } from "#player/ui/content-picture.tsx";
import { Dialog } from "#player/ui/dialog.tsx";
import { Stack } from "#player/ui/layout.tsx";
import { useOpenDialogs } from "#player/ui/open-dialogs.ts";
import { Prose } from "#player/ui/prose.tsx";

/** Nobody asked for it, so it waits until no other dialog or question is open. */
export function PopUp({ content, onClose }: { content: Content; onClose(): void }): ReactNode {
  const hasOpenDialog = useOpenDialogs((ids) => ids.length > 0);
  const isAsking = useConfirm().asked !== undefined;
  const [isShown, setShown] = useState(false);
  if (!isShown) {
    if (!hasOpenDialog && !isAsking) setShown(true);
    return null;
  }

  const action = content.linkUrl ? (
    <ButtonLink href={content.linkUrl} onClick={onClose}>
      {content.linkLabel ?? <Trans>Open</Trans>}
    </ButtonLink>
  ) : (
    <Button onClick={onClose}>
      <Trans>Got it</Trans>
    </Button>
  );
  return (
    <Dialog title={content.title} onClose={onClose} footer={action}>
      <Stack>
        <ContentPicture url={content.url} />
        <Prose html={content.html} />
      </Stack>
    </Dialog>
  );
}
