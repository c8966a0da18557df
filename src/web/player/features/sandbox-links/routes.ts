import { msg } from "@lingui/core/macro";
import { type Feature, lazyPart } from "#player/ui/feature.tsx";

export default {
  routes: [
    {
      paths: ["/sandbox/contact/:channel", "/sandbox/studio/:studio"],
      title: msg`Sandbox`,
      chrome: "header",
      alwaysOpen: true,
      page: lazyPart(() => import("./stand-in-page.tsx"), "StandInPage"),
    },
  ],
} satisfies Feature;
