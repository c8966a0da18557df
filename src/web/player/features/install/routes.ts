import { msg } from "@lingui/core/macro";
import { type Feature, lazyPart } from "#player/ui/feature.tsx";
import { DownloadButton, InstallBanner, InstallOverlay } from "./slots.tsx";

export default {
  routes: [
    {
      paths: ["/m/app"],
      title: msg`Download app`,
      chrome: "header",
      page: lazyPart(() => import("./app-page.tsx"), "AppPage"),
    },
  ],
  slots: {
    "above-home-header": InstallBanner,
    "home-header-action": DownloadButton,
    sidebar: lazyPart(() => import("./download-row.tsx"), "DownloadRow"),
    overlay: InstallOverlay,
  },
} satisfies Feature;
