import { Trans, useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { surroundings } from "#player/session/surroundings.ts";
import { ButtonLink } from "#player/ui/button.tsx";
import { Dialog } from "#player/ui/dialog.tsx";
import { Stack } from "#player/ui/layout.tsx";
import { OpenInBrowser } from "#player/ui/open-in-browser.tsx";
import { AppIdentity, DownloadButtons, HomeScreenSteps, thisPhone } from "./guides.tsx";
import { showPopup } from "./install-store.ts";

export function InstallPopup({ kind }: { kind: "download" | "guide" }): ReactNode {
  const { t } = useLingui();
  const title = kind === "guide" ? t`Add to your home screen` : t`Download app`;
  return (
    <Dialog title={title} placement="bottom" onClose={close}>
      <Stack>
        <AppIdentity />
        {surroundings.isWebView() ? <OpenInBrowser /> : <Ways withLinks={kind === "download"} />}
      </Stack>
    </Dialog>
  );
}

function Ways({ withLinks }: { withLinks: boolean }): ReactNode {
  const phone = thisPhone();
  return (
    <>
      {withLinks && <DownloadButtons phone={phone} />}
      {withLinks && (
        <h3>
          <Trans>Add it from your browser</Trans>
        </h3>
      )}
      <HomeScreenSteps phone={phone} />
      <ButtonLink href="/m/app" variant="quiet" onClick={close}>
        <Trans>Guides for Android and iOS</Trans>
      </ButtonLink>
    </>
  );
}

function close(): void {
  showPopup(undefined);
}
