import { msg } from "@lingui/core/macro";
import { type Feature, lazyPart } from "#player/ui/feature.tsx";

export default {
  routes: [
    {
      paths: ["/m/winners"],
      title: msg`Winner board`,
      page: lazyPart(() => import("./winners-page.tsx"), "WinnersPage"),
    },
  ],
} satisfies Feature;
