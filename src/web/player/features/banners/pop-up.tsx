import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { Content } from "#contract/content";
import { Button, ButtonLink } from "#player/ui/button.tsx";
import { ContentPicture } from "#player/ui/content-picture.tsx";
import { Dialog } from "#player/ui/dialog.tsx";
import { Stack } from "#player/ui/layout.tsx";
import { Prose } from "#player/ui/prose.tsx";

export function PopUp({ content, onClose }: { content: Content; onClose(): void }): ReactNode {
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
