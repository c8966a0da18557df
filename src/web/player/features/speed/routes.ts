import { msg } from "@lingui/core/macro";
import { type Feature, lazyPart } from "#player/ui/feature.tsx";

export default {
  routes: [
    {
      paths: ["/speed.html"],
      title: msg`Speed test`,
      chrome: "header",
      alwaysOpen: true,
      page: lazyPart(() => import("./speed-page.tsx"), "SpeedPage"),
    },
  ],
  slots: { sidebar: lazyPart(() => import("./speed-row.tsx"), "SpeedRow") },
} satisfies Feature;
