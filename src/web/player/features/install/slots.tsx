import { useLingui } from "@lingui/react/macro";
import { Download, X } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { surroundings } from "#player/session/surroundings.ts";
import { useStatus } from "#player/session/use-status.ts";
import { IconButton } from "#player/ui/button.tsx";
import { lazyPart } from "#player/ui/feature.tsx";
import { OnDemand } from "#player/ui/on-demand.tsx";
import { useHydrated } from "#player/ui/use-hydrated.ts";
import { tabStorage } from "#shared/storage.ts";
import { acceptOffer, showPopup, useDownloadLink, useInstall } from "./install-store.ts";
import { keepUpdated } from "./keep-updated.ts";
import styles from "./slots.module.css";

const InstallPopup = lazyPart(() => import("./install-popup.tsx"), "InstallPopup");

/** Always in the page. The script in index.html decides before the first paint whether it shows. */
export function InstallBanner(): ReactNode {
  const { t } = useLingui();
  const androidLink = useDownloadLink("Android");
  const isWebView = useHydrated() && surroundings.isWebView();

  function install(): void {
    if (isWebView) showPopup("guide");
    else if (androidLink && surroundings.isAndroid()) open(androidLink, "_blank", "noopener");
    else if (useInstall.getState().offer) acceptOffer();
    else showPopup("guide");
  }

  return (
    <aside id="install-banner" className={styles.banner} aria-label={t`Install`}>
      <IconButton label={t`Dismiss`} className="muted" onClick={dismissBanner}>
        <X size={16} />
      </IconButton>
      <button type="button" className={styles.offer} onClick={install}>
        <span>{isWebView ? t`Open in your browser` : t`Please add to the main screen`}</span>
        <strong>{isWebView ? t`Open` : t`Add`}</strong>
      </button>
    </aside>
  );
}

function dismissBanner(): void {
  tabStorage.write("installBannerDismissed", true);
  delete document.documentElement.dataset.installBanner;
}

export function DownloadButton(): ReactNode {
  const { t } = useLingui();
  if (useStatus().info.resources.length === 0) return null;
  return (
    <IconButton
      label={t`Download app`}
      className={`${styles.download} accent`}
      aria-haspopup="dialog"
      onClick={() => showPopup("download")}
    >
      <Download size={20} />
    </IconButton>
  );
}

export function InstallOverlay(): ReactNode {
  const { popup } = useInstall();
  useEffect(() => {
    keepUpdated();
    addEventListener("appinstalled", dismissBanner);
  }, []);
  return <OnDemand>{popup && <InstallPopup kind={popup} />}</OnDemand>;
}
