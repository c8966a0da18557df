import { msg } from "@lingui/core/macro";
import { type Feature, lazyPart } from "#player/ui/feature.tsx";

export default {
  routes: [
    {
      paths: ["/sandbox/pay/:id"],
      title: msg`Sandbox payment`,
      chrome: "none",
      alwaysOpen: true,
      page: lazyPart(() => import("./pay-page.tsx"), "PayPage"),
    },
  ],
} satisfies Feature;
