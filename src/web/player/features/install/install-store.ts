import { create } from "zustand";
import { useStatus } from "#player/session/use-status.ts";

interface InstallState {
  popup?: "download" | "guide";
  /** Chrome's offer to install the site. It can be used once. */
  offer?: Event & { prompt?(): Promise<unknown> };
}

export const useInstall = create<InstallState>(() => ({}));

export function showPopup(popup: InstallState["popup"]): void {
  useInstall.setState({ popup });
}

export function acceptOffer(): void {
  void useInstall.getState().offer?.prompt?.();
  useInstall.setState({ offer: undefined, popup: undefined });
}

export function useDownloadLink(type: "IOS" | "MOBILECONFIG" | "Android"): string | undefined {
  return useStatus().info.resources.find((link) => link.resourceType === type)?.url;
}

// On load, because the offer may come before the first render.
if (!import.meta.env.SSR) {
  addEventListener("beforeinstallprompt", (offer) => {
    offer.preventDefault();
    useInstall.setState({ offer });
  });
}
