import { type ReactNode, useEffect } from "react";
import { useLoginPrompt } from "../session/login-prompt.ts";
import { surroundings } from "../session/surroundings.ts";
import { useStatus, useStatusRefresh } from "../session/use-status.ts";
import { useConfirm } from "../ui/confirm-store.ts";
import { lazyPart, type PageRoute, Slot } from "../ui/feature.tsx";
import { OnDemand } from "../ui/on-demand.tsx";
import { useOpenDialogs } from "../ui/open-dialogs.ts";
import { Toaster } from "../ui/toaster.tsx";
import { ConnectionNotice } from "./connection-notice.tsx";
import { useDocumentHead } from "./use-document-head.ts";

const ConfirmHost = lazyPart(() => import("../ui/confirm-host.tsx"), "ConfirmHost");

const MaintenanceWarning = lazyPart(
  () => import("./maintenance-warning.tsx"),
  "MaintenanceWarning",
);

/** Everything that floats above the page or runs beside it, in the browser only. */
export function Overlays({ route, path }: { route: PageRoute; path: string }): ReactNode {
  const hasOpenDialog = useOpenDialogs((ids) => ids.length > 0);
  const isAsking = useConfirm().asked !== undefined;
  const { maintenance, maintenanceNotice } = useStatus();
  const startsAt = !maintenance && maintenanceNotice?.startsAt;
  useStatusRefresh();
  useDocumentHead(route, path);
  useBodyClass("dialog-open", hasOpenDialog);
  useBodyClass("login-open", useLoginPrompt().showLogin);
  useBodyClass("app", surroundings.isApp());

  return (
    <>
      <Slot name="overlay" />
      <ConnectionNotice />
      <OnDemand>{startsAt && <MaintenanceWarning startsAt={startsAt} />}</OnDemand>
      <OnDemand>{isAsking && <ConfirmHost />}</OnDemand>
      {!hasOpenDialog && <Toaster />}
    </>
  );
}

function useBodyClass(name: string, isOn: boolean): void {
  useEffect(() => {
    document.body.classList.toggle(name, isOn);
  }, [name, isOn]);
}
