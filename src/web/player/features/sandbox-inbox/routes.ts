import { msg } from "@lingui/core/macro";
import { type Feature, lazyPart } from "#player/ui/feature.tsx";

export default {
  routes: [
    {
      paths: ["/sandbox/inbox"],
      title: msg`Sandbox inbox`,
      chrome: "header",
      alwaysOpen: true,
      page: lazyPart(() => import("./inbox-page.tsx"), "InboxPage"),
    },
  ],
} satisfies Feature;
